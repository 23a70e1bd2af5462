"""`[[Name|other words]]` in the GM's texts gives the name only to those who know that person."""

import re
from collections.abc import Callable, Iterable

from campaign.viewer import Viewer
from plumbing.prose import WIKI_LINK
from rulebook.names import fold

# Filled at start-up. Each gives folded names.
names_known_to: list[Callable[[Viewer], Iterable[str]]] = []


def masked(viewer: Viewer, text: str) -> str:
    if viewer.is_gm or not any(link["shown"] for link in WIKI_LINK.finditer(text)):
        return text
    known = {name for source in names_known_to for name in source(viewer)}

    def mask(link: re.Match[str]) -> str:
        return link[0] if not link["shown"] or fold(link["name"]) in known else link["shown"]

    return WIKI_LINK.sub(mask, text)
