"""Loot that waits to be split, and what a split would give."""

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from pydantic import BaseModel

from campaign.steps import Waiting
from campaign.viewer import Viewer
from characters.selectors.characters import can_play
from rulebook.skirmish import Split, split_loot
from skirmish.inputs import Shares
from skirmish.models import FighterSheet, Loot
from skirmish.selectors.sheets import crew_of


class LootCard(BaseModel):
    id: str
    what: str
    amount: int
    receiver: str | None
    receiver_name: str
    is_split: bool
    may_split: bool


class ShareLine(BaseModel):
    character: str
    name: str
    amount: int


class SplitPreview(BaseModel):
    loot: LootCard
    shares: list[ShareLine]
    chest: int


def _visible(viewer: Viewer) -> QuerySet[Loot]:
    return Loot.within(viewer.campaign).filter(removed=False).select_related("receiver")


def find_loot(viewer: Viewer, loot_id: str) -> Loot:
    return get_object_or_404(_visible(viewer), uid=loot_id)


def loot_card(viewer: Viewer, loot: Loot) -> LootCard:
    receiver = loot.receiver
    theirs = can_play(viewer, receiver) if receiver else viewer.is_gm
    return LootCard(
        id=loot.uid,
        what=loot.what,
        amount=loot.amount,
        receiver=receiver.uid if receiver else None,
        receiver_name=receiver.name if receiver else "the GM",
        is_split=loot.is_split,
        may_split=theirs and not loot.is_split,
    )


def unsplit_loot(viewer: Viewer) -> list[LootCard]:
    return [
        loot_card(viewer, one) for one in _visible(viewer).filter(is_split=False).order_by("id")
    ]


def split_among(crew: list[FighterSheet], loot: Loot, asked: Shares) -> Split:
    named = {who: share for who, share in asked.shares.items() if share != ""}
    return split_loot(loot.amount, (row.uid for row in crew), named, asked.to_chest)


def split_preview(viewer: Viewer, loot_id: str, asked: Shares) -> SplitPreview:
    loot, crew = find_loot(viewer, loot_id), crew_of(viewer)
    split = split_among(crew, loot, asked)
    lines = [
        ShareLine(character=row.uid, name=row.character.name, amount=split.shares[row.uid])
        for row in crew
    ]
    return SplitPreview(loot=loot_card(viewer, loot), shares=lines, chest=split.chest)


def waiting_on(viewer: Viewer) -> list[Waiting]:
    if viewer.is_gm or not viewer.offers("skirmish-loot"):
        return []
    return [
        Waiting(
            text=f"Split the loot: {loot.what}",
            detail=str(loot.amount),
            url=viewer.url("skirmish-loot", loot.id),
        )
        for loot in unsplit_loot(viewer)
        if loot.may_split
    ]
