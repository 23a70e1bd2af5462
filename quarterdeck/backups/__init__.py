"""The whole installation as one file, and the backups that it keeps of itself."""

import os
import sqlite3
import zlib
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from tempfile import mkstemp
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import psycopg
from django.conf import settings
from django.db import DatabaseError, connection

from quarterdeck.backups import postgresql, sqlite
from quarterdeck.backups.contents import read_contents
from rulebook.refusal import Refusal

Dump = Callable[[ZipFile], None]

# Of each kind.
KEPT = 7
_DUMPS = {"sqlite": sqlite.dump, "postgresql": postgresql.dump}
_LOADS = {"sqlite": sqlite.load, "postgresql": postgresql.load}
_NAMES = {"sqlite": "SQLite", "postgresql": "PostgreSQL"}
_DATABASE_ERRORS = (sqlite3.Error, psycopg.Error, DatabaseError)


def back_up(path: Path, dump: Dump | None = None) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    try:
        descriptor, partial = mkstemp(dir=path.parent, prefix=f".{path.name}.")
        try:
            with os.fdopen(descriptor, "wb") as raw:
                with ZipFile(raw, "w", ZIP_DEFLATED) as file:
                    (dump or _DUMPS[connection.vendor])(file)
                raw.flush()
                os.fsync(raw.fileno())
            Path(partial).replace(path)
        finally:
            Path(partial).unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"Cannot write the backup {path}: {error.strerror}.") from None
    except _DATABASE_ERRORS as error:
        raise Refusal(f"Cannot back up the database: {error}") from None


def restore(path: Path, *, overwrite: bool) -> Path | None:
    """Gives the backup that was made of what it replaced, if there was anything."""

    def make_way(dump: Dump) -> Path:
        if not overwrite:
            raise Refusal("This installation has data. Add --overwrite to replace all of it.")
        return keep("before-restore", dump, sparing=path)

    try:
        with ZipFile(path) as file:
            contents = read_contents(file)
            if contents.database != connection.vendor:
                raise Refusal(
                    f"This is a backup of {_NAMES[contents.database]}, and this installation is on "
                    f"{_NAMES[connection.vendor]}. To move, export each campaign and import it."
                )
            return _LOADS[connection.vendor](file, contents, make_way)
    except (BadZipFile, zlib.error, EOFError, KeyError):
        raise Refusal(f"{path} is not a Quarterdeck backup, or it is damaged.") from None
    except OSError as error:
        raise Refusal(f"Cannot restore {path}: {error.strerror}.") from None
    except _DATABASE_ERRORS as error:
        raise Refusal(f"Cannot restore {path}: {error}") from None


def kept(kind: str) -> list[Path]:
    """Oldest first."""
    return sorted(Path(settings.DATA, "backups").glob(f"{kind}-*.zip"))


def keep(kind: str, dump: Dump | None = None, sparing: Path | None = None) -> Path:
    """Backs up into the data folder, and then drops the oldest of that kind."""
    folder = Path(settings.DATA, "backups")
    folder.mkdir(mode=0o700, exist_ok=True)
    path = folder / f"{kind}-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.zip"
    back_up(path, dump)
    for old in kept(kind)[:-KEPT]:
        if not (sparing and old.samefile(sparing)):
            old.unlink()
    return path
