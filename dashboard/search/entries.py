from enum import StrEnum
from typing import NamedTuple


class SearchKind(StrEnum):
    """In the order of their groups, among those that match equally well."""

    PEOPLE = "people"
    SHIPS = "ships"
    PORTS = "ports"
    GAME_SESSIONS = "game-sessions"
    HANDOUTS = "handouts"
    FIGHTS = "fights"
    PAGES = "pages"
    NOTES = "notes"
    RULES = "rules"

    @property
    def heading(self) -> str:
        return self.replace("-", " ").capitalize()


class Entry(NamedTuple):
    """Something that can be found, with nothing in it that its viewer may not read."""

    kind: SearchKind
    name: str
    route: str
    # The route's own id, if it takes one.
    id: str = ""
    anchor: str = ""
    caption: str = ""
    # Other words that it answers to, such as a role or a tag.
    keywords: str = ""
    text: str = ""
    is_npc: bool = False
