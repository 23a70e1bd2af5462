"""`[[Name]]` in anything that people write. It links only to someone whom the reader knows."""

from collections.abc import Iterator
from functools import cached_property

from markupsafe import Markup
from pydantic import BaseModel

from campaign.selectors.game_sessions import game_session_cards, visible_handouts
from campaign.viewer import Viewer
from characters.models import Character
from characters.selectors.characters import visible_characters
from intrigue.selectors.profiles import former_names, own_notes, visible_profiles
from intrigue.selectors.secrets import visible_secrets
from plumbing.prose import WIKI_LINK, markdown
from rulebook.names import fold

_MAY_LINK = "[["


class Backlink(BaseModel):
    text: str
    url: str


class Linker:
    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer

    @cached_property
    def ids(self) -> dict[str, str]:
        ids = {fold(name): uid for name, uid in former_names(self.viewer)}
        people = visible_characters(self.viewer).order_by("-id").values_list("name", "uid")
        return ids | {fold(name): uid for name, uid in people}

    def _address(self, name: str) -> str | None:
        uid = self.ids.get(fold(name))
        return self.viewer.url("person", uid) if uid else None

    def __call__(self, text: str) -> Markup:
        return markdown(text, self._address)

    def backlinks(self, character: Character) -> list[Backlink]:
        found = {
            (place, url): Backlink(text=place, url=url)
            for text, place, url in _writings(self.viewer)
            if any(self.ids.get(fold(m["name"])) == character.uid for m in WIKI_LINK.finditer(text))
        }
        return list(found.values())


def _writings(viewer: Viewer) -> Iterator[tuple[str, str, str]]:
    """Each text that the viewer can read and that may hold a link, with where it stands."""
    people = visible_characters(viewer).filter(gm_notes__contains=_MAY_LINK)
    sources = [
        ("description", visible_profiles(viewer), "description", "character__"),
        ("secret", visible_secrets(viewer), "text", "holder__"),
        ("your notes", own_notes(viewer), "text", "character__"),
        ("GM's notes", people if viewer.is_gm else people.none(), "gm_notes", ""),
    ]
    for kind, rows, column, person in sources:
        linking = rows.filter(**{f"{column}__contains": _MAY_LINK}).order_by("id")
        for text, name, uid in linking.values_list(column, f"{person}name", f"{person}uid"):
            yield text, f"{name} ({kind})", viewer.url("person", uid)
    for session in game_session_cards(viewer):
        text = f"{session.recap or ''}\n{session.gm_notes or ''}"
        yield text, session.name, viewer.url("game-session", session.id)
    for handout in visible_handouts(viewer).filter(text__contains=_MAY_LINK):
        yield handout.text, f"{handout.title} (handout)", viewer.url("handout", handout.uid)
