from typing import Any

from django.core.management.base import CommandParser
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from quarterdeck import backups
from quarterdeck.backups.contents import refuse_if_newer
from quarterdeck.starting import one_at_a_time


class Command(migrate.Command):
    """Takes the place of Django's, so that no way of migrating goes round its safeguards."""

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--if-due", action="store_true", help="Stop at once if there is nothing to migrate."
        )

    def handle(self, *args: Any, **options: Any) -> None:
        with one_at_a_time():
            self._migrate(*args, **options)

    def _migrate(self, *args: Any, **options: Any) -> None:
        executor = MigrationExecutor(connection)
        applied = executor.recorder.applied_migrations()
        refuse_if_newer("The database", applied)
        # Naming a migration may take the database backwards.
        due = options["migration_name"] or executor.migration_plan(
            executor.loader.graph.leaf_nodes()
        )
        if options["if_due"] and not due:
            return
        only_looks = options["plan"] or options["check_unapplied"]
        if applied and due and not only_looks:
            self.stdout.write(f"Backed up to {backups.keep('before-migration')} before migrating.")
        super().handle(*args, **options)
