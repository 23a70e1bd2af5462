"""How well an entry answers what was typed.

Done here and not in SQL, which cannot ignore accents in the same way on both databases.
"""

import re
from difflib import get_close_matches
from enum import IntEnum

from dashboard.search.entries import Entry, SearchKind
from rulebook.names import fold

# Any other script counts as a break, since some have no spaces between their words.
_LETTER = "[a-z0-9]"
_WORD = re.compile(r"[^\W_]+")
_LEAST_LIKENESS = 0.75


class Rank(IntEnum):
    WHOLE_NAME = 0
    START_OF_NAME = 1
    WORDS_OF_NAME = 2
    KEYWORDS = 3
    INSIDE_NAME = 4
    TEXT = 5


class Typed:
    def __init__(self, search: str) -> None:
        self.phrase = fold(search)
        self.words = list(dict.fromkeys(_WORD.findall(self.phrase)))
        # The word comes before the look behind it, which lets `re` scan for it quickly.
        self.patterns = [re.compile(f"{w}(?<!{_LETTER}{w}){_LETTER}*") for w in self.words]

    def rank(self, entry: Entry) -> Rank | None:
        """Each word must begin a word of the entry, or else all must be inside its name."""
        name = fold(entry.name)
        not_in_name = _missing(self.patterns, name)
        if entry.kind == SearchKind.NOTES:
            # A note is not found by its owner's name alone, or every person would bring theirs.
            left = _missing(not_in_name or self.patterns, self._written(entry))
            return None if _missing(left, fold(entry.keywords)) else Rank.TEXT
        if name.startswith(self.phrase):
            return Rank.WHOLE_NAME if name == self.phrase else Rank.START_OF_NAME
        if not not_in_name:
            return Rank.WORDS_OF_NAME
        if not (left := _missing(not_in_name, fold(entry.keywords))):
            return Rank.KEYWORDS
        if entry.kind not in (SearchKind.RULES, SearchKind.PAGES) and all(
            w in name for w in self.words
        ):
            return Rank.INSIDE_NAME
        return None if _missing(left, self._written(entry)) else Rank.TEXT

    def _written(self, entry: Entry) -> str:
        # One letter begins a word in nearly any text.
        is_too_short = len(self.phrase) == 1 and self.phrase.isascii()
        return "" if is_too_short else fold(entry.text)

    def near_misses(self, entries: list[Entry]) -> list[Entry]:
        """Those whose name, or a word of it, is spelt nearly as typed."""
        spellings = [{fold(entry.name), *fold(entry.name).split()} for entry in entries]
        known = set().union(*spellings)
        close = get_close_matches(self.phrase, known, len(known) or 1, _LEAST_LIKENESS)
        places = {word: place for place, word in enumerate(close)}
        found = [
            (min(places[word] for word in near), entry)
            for entry, words in zip(entries, spellings, strict=True)
            if (near := words & places.keys())
        ]
        return [entry for _, entry in sorted(found, key=lambda pair: pair[0])]


def _missing(patterns: list[re.Pattern[str]], text: str) -> list[re.Pattern[str]]:
    return [pattern for pattern in patterns if not pattern.search(text)]
