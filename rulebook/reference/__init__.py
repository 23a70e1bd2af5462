"""The rules in words, by the names that breakdowns, refusals and tests use."""

import re
from functools import cache

from pydantic import BaseModel

from rulebook.data_files import read_toml
from rulebook.names import key_for

CHAPTERS = (
    "dice",
    "campaign",
    "heroes",
    "advancement",
    "brewing",
    "combat",
    "intrigue",
    "repartee",
    "ships",
    "naval",
    "fate",
    "piracy",
    "skirmish",
)
_ENDING = re.compile(r"(?<=\w{4})(ing|ed|es|s)$")


class Rule(BaseModel):
    name: str
    chapter: str
    title: str
    text: str
    rulings: tuple[str, ...] = ()
    # Its own, or else its chapter's.
    games: tuple[str, ...]


@cache
def rules() -> dict[str, Rule]:
    found = {}
    for chapter in CHAPTERS:
        page = read_toml(__name__, f"{chapter}.toml")
        shared = {"chapter": page["title"], "games": page.get("games", ["7th-sea"])}
        for entry in page["rule"]:
            found[entry["name"]] = Rule(**shared | entry)
    return found


def search(query: str) -> list[Rule]:
    """The rules in which each word begins a word, whatever its ending. Titles count for most."""
    stems = [f" {_ENDING.sub('', word)}" for word in _spaced(query).split()]
    found = [rule for rule in rules().values() if all(stem in _words(rule.name) for stem in stems)]
    return sorted(found, key=lambda rule: -sum(stem in _spaced(rule.title) for stem in stems))


def _spaced(text: str) -> str:
    return " " + key_for(text).replace("-", " ")


@cache
def _words(name: str) -> str:
    rule = rules()[name]
    return _spaced(" ".join((rule.name, rule.title, rule.text, *rule.rulings)))
