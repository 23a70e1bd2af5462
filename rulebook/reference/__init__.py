"""The rules in words, by the names that breakdowns, refusals and tests use."""

import tomllib
from functools import cache
from importlib.resources import files

from pydantic import BaseModel

from rulebook.names import fold

CHAPTERS = ("dice", "campaign", "heroes", "advancement", "brewing", "combat", "intrigue")


class Rule(BaseModel):
    name: str
    chapter: str
    title: str
    text: str
    rulings: tuple[str, ...] = ()


@cache
def rules() -> dict[str, Rule]:
    found = {}
    for chapter in CHAPTERS:
        page = tomllib.loads(files(__name__).joinpath(f"{chapter}.toml").read_text("utf-8"))
        for entry in page["rule"]:
            found[entry["name"]] = Rule(chapter=page["title"], **entry)
    return found


def search(query: str) -> list[Rule]:
    """The rules that hold every word, in the book's order."""
    words = fold(query).split()
    return [rule for rule in rules().values() if all(word in _words(rule.name) for word in words)]


@cache
def _words(name: str) -> str:
    rule = rules()[name]
    return fold(" ".join((rule.name, rule.title, rule.text, *rule.rulings)))
