"""Fights that are held up by the viewer. It reads no state, since every page asks."""

from typing import Any

from campaign.models import Role
from campaign.steps import Waiting
from campaign.viewer import Viewer
from characters.models import Character
from encounters.fight import visible_encounters
from encounters.kinds import kinds
from encounters.selectors.fights import with_summaries


def _under_way(viewer: Viewer) -> list[Any]:
    encounters = with_summaries(visible_encounters(viewer).filter(begun=True, settled=False))
    return [one for one in encounters.order_by("-id") if one.summary["stage"] == "under-way"]


def _link(viewer: Viewer, encounter: Any, text: str) -> Waiting:
    url = viewer.url(kinds[encounter.kind].route, encounter.uid)
    return Waiting(text=f"{encounter.name}: {text}", url=url, is_page=True)


def _waits(encounter: Any) -> list[dict[str, str]]:
    pending = encounter.pending
    if pending and pending["after"] == encounter.step:
        return [{"who": pending["who"], "person": pending["person"], "text": "Throw real dice"}]
    waits: list[dict[str, str]] = encounter.summary["waits"]
    return waits


def waiting_on(viewer: Viewer) -> list[Waiting]:
    """For a player. The GM, whom most fights wait on, has them in a list and not in a bar."""
    if viewer.member.role != Role.PLAYER or not (encounters := _under_way(viewer)):
        return []
    played = Character.within(viewer.campaign).filter(player=viewer.member, removed=False)
    own = set(played.values_list("uid", flat=True))
    waiting = []
    for encounter in encounters:
        for wait in _waits(encounter):
            usual = viewer.member.uid if wait["person"] in own else ""
            if encounter.commanders.get(wait["who"], usual) == viewer.member.uid:
                waiting.append(_link(viewer, encounter, wait["text"]))
                break
    return waiting


def under_way(viewer: Viewer) -> list[Waiting]:
    return [_link(viewer, one, one.summary["caption"]) for one in _under_way(viewer)]
