from typing import Any

from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from quarterdeck import backups
from quarterdeck.backups.contents import refuse_if_newer


class Command(migrate.Command):
    """Takes the place of Django's, so that no way of migrating goes round these two steps."""

    def handle(self, *args: Any, **options: Any) -> None:
        executor = MigrationExecutor(connection)
        applied = executor.recorder.applied_migrations()
        refuse_if_newer("The database", applied)
        # Naming a migration may take the database backwards.
        due = options["migration_name"] or executor.migration_plan(
            executor.loader.graph.leaf_nodes()
        )
        only_looks = options["plan"] or options["check_unapplied"]
        if connection.vendor == "sqlite" and applied and due and not only_looks:
            self.stdout.write(f"Backed up to {backups.keep('before-migration')} before migrating.")
        super().handle(*args, **options)
