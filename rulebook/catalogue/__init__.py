"""The game's lists, as data."""

import difflib
import tomllib
from functools import cache
from importlib.resources import files

from rulebook.catalogue.entries import Background, Entry, Knack
from rulebook.names import key_for


class Catalogue:
    def __init__(self, knacks: dict[str, Knack], backgrounds: dict[str, Background]) -> None:
        self.knacks = knacks
        self.backgrounds = backgrounds
        self._names: dict[str, dict[str, Entry]] = {
            "knack": {key_for(n): e for e in knacks.values() for n in (e.name, *e.aliases)},
            "background": dict(backgrounds),
        }

    def find(self, kind: str, name: str) -> Entry | None:
        return self._names[kind].get(key_for(name))

    def suggest(self, kind: str, name: str) -> list[str]:
        names = self._names[kind]
        return [names[key].name for key in difflib.get_close_matches(key_for(name), names)]


@cache
def base_catalogue() -> Catalogue:
    knacks, backgrounds = {}, {}
    for file in sorted(files(__name__).joinpath("data").iterdir(), key=lambda file: file.name):
        page = tomllib.loads(file.read_text("utf-8"))
        for name, row in page.get("knack", {}).items():
            knacks[key_for(name)] = Knack(key=key_for(name), name=name, **row)
        for name, row in page.get("background", {}).items():
            backgrounds[key_for(name)] = Background(key=key_for(name), name=name, **row)
    return Catalogue(knacks, backgrounds)
