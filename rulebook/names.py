"""Matching names as people type them."""

import re
import unicodedata

# Letters that Unicode does not take apart into a base and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "þ": "th", "ð": "d", "đ": "d", "ł": "l", "’": "'", "‘": "'"}
)


def fold(text: str) -> str:
    """The text without case, accents or extra spaces, for comparing."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def key_for(name: str) -> str:
    """A stable key: "Attack (Fencing)" and "attack fencing" both give "attack-fencing"."""
    return "-".join(re.findall(r"[^\W_]+", fold(name)))
