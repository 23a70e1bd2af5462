"""Fights that are held up by the viewer. It reads no state, since every page asks."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel

from accounts.models import User
from campaign.models import Membership, Role
from campaign.steps import Waiting
from campaign.viewer import Viewer
from characters.models import Character
from encounters.fight import visible_encounters
from encounters.kinds import kinds
from encounters.models import Step
from encounters.selectors.fights import with_summaries


class TurnOwed(BaseModel):
    campaign: str
    campaign_name: str
    fight: str
    name: str
    kind: str
    text: str
    since: datetime
    url: str


def fights_under_way(viewer: Viewer) -> list[Any]:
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


def _held_up(viewer: Viewer) -> list[tuple[Any, str]]:
    """Each fight that waits on the viewer, and for what. What no player commands is the GM's."""
    if not viewer.takes_part or not (encounters := fights_under_way(viewer)):
        return []
    played = Character.within(viewer.campaign).filter(removed=False, player__isnull=False)
    players = dict(played.values_list("uid", "player__uid"))
    seated = Membership.within(viewer.campaign).filter(role=Role.PLAYER, removed=False)
    others = set(seated.values_list("uid", flat=True)) if viewer.is_gm else set()

    def is_theirs(encounter: Any, wait: dict[str, str]) -> bool:
        commander = encounter.commanders.get(wait["who"], players.get(wait["person"]))
        return commander not in others if viewer.is_gm else bool(commander == viewer.member.uid)

    theirs = ([wait for wait in _waits(one) if is_theirs(one, wait)] for one in encounters)
    return [(one, waits[0]["text"]) for one, waits in zip(encounters, theirs, strict=True) if waits]


def waiting_on(viewer: Viewer) -> list[Waiting]:
    """For a player. The GM, whom most fights wait on, has them in a list and not in a bar."""
    return [] if viewer.is_gm else [_link(viewer, *held) for held in _held_up(viewer)]


def turns_of(user: User) -> list[TurnOwed]:
    """In all of their campaigns, with the longest wait first."""
    seats = Membership.objects.filter(user=user, removed=False, campaign__deleted_at=None)
    owed = []
    for seat in seats.select_related("campaign"):
        viewer = Viewer(seat.campaign, seat)
        for encounter, text in _held_up(viewer):
            # A later step that is hidden from them must not move the time.
            known = Step.objects.filter(viewer.admitted, encounter=encounter, removed=False)
            since = known.order_by("-id").values_list("entry__created_at", flat=True).first()
            owed.append(
                TurnOwed(
                    campaign=seat.campaign.uid,
                    campaign_name=seat.campaign.name,
                    fight=encounter.uid,
                    name=encounter.name,
                    kind=encounter.kind,
                    text=text,
                    since=since or encounter.created_at,
                    url=viewer.url(kinds[encounter.kind].route, encounter.uid),
                )
            )
    return sorted(owed, key=lambda turn: turn.since)


def under_way(viewer: Viewer) -> list[Waiting]:
    return [_link(viewer, one, one.summary["caption"]) for one in fights_under_way(viewer)]
