"""Several names in one line of text. A name that has a comma of its own goes in double quotes."""

import re
from collections.abc import Iterable

from rulebook.names import fold

_NAME = re.compile(r'\s*(?:["“„]((?:[^"]|"")*?)["”“]\s*(?=,|$)|([^,]*)),?')
_LONGEST = 120


def joined(names: Iterable[str]) -> str:
    return ", ".join(map(_quoted, names))


def _quoted(name: str) -> str:
    is_plain = "," not in name and not name.startswith(('"', "“", "„"))
    return name if is_plain else '"' + name.replace('"', '""') + '"'


def listed(text: str, known: Iterable[str] = ()) -> list[str]:
    """Undoes `joined`. A name in `known` needs no quotes, unless each of its parts is known too."""
    parts = [(quoted.replace('""', '"') or plain).strip() for quoted, plain in _NAME.findall(text)]
    names = list(filter(None, parts))
    spellings = {_pieces(name): name for name in known}
    for pieces in sorted(spellings, key=len, reverse=True):
        if not all((piece,) in spellings for piece in pieces):
            names = _with_run_joined(names, pieces, spellings[pieces])
    return list(dict.fromkeys(name[:_LONGEST] for name in names))


def _pieces(name: str) -> tuple[str, ...]:
    return tuple(map(fold, name.split(",")))


def _with_run_joined(names: list[str], pieces: tuple[str, ...], whole: str) -> list[str]:
    for start in range(len(names)):
        if tuple(map(fold, names[start : start + len(pieces)])) == pieces:
            return [*names[:start], whole, *names[start + len(pieces) :]]
    return names
