"""PostgreSQL, copied table by table, so that no `pg_dump` of the right version is needed."""

from collections.abc import Callable
from io import BufferedReader
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from django.apps import apps
from django.db import connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from psycopg.sql import SQL, Composed, Identifier

from archive.snapshot import snapshot
from quarterdeck.backups.contents import Contents, write_contents
from rulebook.refusal import Refusal

_CHUNK = 1024 * 1024
_OTHER_CLIENTS = """
    SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND backend_type = 'client backend'
    AND pid <> pg_backend_pid()
"""


def dump(file: ZipFile) -> None:
    with snapshot() as using, connections[using].cursor() as cursor:
        reader = connections[using]
        if "django_migrations" not in reader.introspection.table_names(cursor):
            raise Refusal("There is nothing to back up: the database is empty.")
        cursor.execute("SELECT app, name FROM django_migrations")
        applied, tables = cursor.fetchall(), {}
        for table in _our_tables(reader, {app for app, _ in applied}):
            described = reader.introspection.get_table_description(cursor, table)
            tables[table] = [column.name for column in described]
            with (
                file.open(f"tables/{table}", "w", force_zip64=True) as rows,
                cursor.copy(_copy(table, tables[table]) + SQL(" TO STDOUT")) as copy,
            ):
                for chunk in copy:
                    rows.write(chunk)
    write_contents(file, database="postgresql", migrations=applied, tables=tables)


def check(file: ZipFile, contents: Contents) -> None:
    """Reads every row back. PostgreSQL itself refuses to copy a page that it finds damaged."""
    for table, columns in contents.tables.items():
        with file.open(f"tables/{table}") as rows:
            if any(row.count(b"\t") != len(columns) - 1 for row in BufferedReader(rows)):  # type: ignore[type-var]
                raise BadZipFile


def load(
    file: ZipFile, contents: Contents, make_way: Callable[[Callable[[ZipFile], None]], Path]
) -> Path | None:
    """In one transaction. The tables are made as they were then, and the next start migrates."""
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(_OTHER_CLIENTS)
        if cursor.fetchone():
            raise Refusal("The database is in use. Stop the server and workers, and then restore.")
        applied = MigrationRecorder(connection).applied_migrations()
        old, kept = _our_tables(connection, {app for app, _ in applied}), None
        if "accounts_user" in old:
            cursor.execute("SELECT 1 FROM accounts_user LIMIT 1")
            kept = make_way(dump) if cursor.fetchone() else None
        for table in old:
            cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)} CASCADE")
        _make_tables(contents)
        # Migrations leave some foreign keys checked at once, but tables point at each other.
        cursor.execute("SET CONSTRAINTS ALL DEFERRED")
        for table, columns in contents.tables.items():
            cursor.execute(SQL("DELETE FROM {}").format(Identifier(table)).as_string())
            with (
                file.open(f"tables/{table}") as rows,
                cursor.copy(_copy(table, columns) + SQL(" FROM STDIN")) as copy,
            ):
                while chunk := rows.read(_CHUNK):
                    copy.write(chunk)
            _go_on_counting(cursor, table)
    return kept


def _our_tables(database: Any, migrated_apps: set[str]) -> list[str]:
    """Any other program's tables in the same database are left alone."""
    labels = {"django", *migrated_apps, *(app.label for app in apps.get_app_configs())}
    prefixes = tuple(f"{label}_" for label in labels)
    return [name for name in database.introspection.table_names() if name.startswith(prefixes)]


def _copy(table: str, columns: list[str]) -> Composed:
    return SQL("COPY {} ({})").format(Identifier(table), SQL(", ").join(map(Identifier, columns)))


def _make_tables(contents: Contents) -> None:
    executor = MigrationExecutor(connection)
    executor.migrate([each for each in contents.migrations if each in executor.loader.graph.nodes])


def _go_on_counting(cursor: Any, table: str) -> None:
    for sequence in connection.introspection.get_sequences(cursor, table):
        column = sequence["column"]
        highest = SQL("SELECT setval(pg_get_serial_sequence(%s, %s), max({})) FROM {}")
        statement = highest.format(Identifier(column), Identifier(table)).as_string()
        cursor.execute(statement, [table, column])
