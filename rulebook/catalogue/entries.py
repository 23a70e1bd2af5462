from pydantic import BaseModel

from rulebook.traits import Trait


class Entry(BaseModel, frozen=True):
    key: str
    name: str
    effect: str = ""
    aliases: tuple[str, ...] = ()
    doubtful: bool = False


class Knack(Entry, frozen=True):
    trait: Trait = "wits"
    group: str = "skill"
    defense: bool = False


class Background(Entry, frozen=True):
    pass
