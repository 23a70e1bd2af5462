"""Fate points, compels, hits and rest."""

from campaign.viewer import Viewer
from fate import inputs
from fate.models import Compel, Hit
from fate.selectors.demands import (
    CompelCard,
    HitCard,
    compel_card,
    find_demand,
    hit_card,
    waiting_demands,
)
from fate.selectors.sheets import FateSheetCard, FateTableCard, sheet_card, table_card
from fate.services import harm, points, rest


def change_fate_points(viewer: Viewer, body: inputs.FatePoints, character_id: str) -> FateSheetCard:
    """A player can only spend. An NPC's are the GM's."""
    points.change_points(viewer, character_id, body)
    return sheet_card(viewer, character_id)


def change_gm_fate_points(viewer: Viewer, body: inputs.FatePoints) -> FateTableCard:
    points.change_gm_points(viewer, body)
    return table_card(viewer)


def list_waiting_compels(viewer: Viewer) -> list[CompelCard]:
    return [compel_card(viewer, compel) for compel in waiting_demands(viewer, Compel)]


def offer_compel(viewer: Viewer, body: inputs.NewCompel, character_id: str) -> CompelCard:
    return compel_card(viewer, points.offer_compel(viewer, character_id, body))


def get_compel(viewer: Viewer, compel_id: str) -> CompelCard:
    return compel_card(viewer, find_demand(viewer, Compel, compel_id))


def answer_compel(viewer: Viewer, body: inputs.CompelAnswer, compel_id: str) -> CompelCard:
    points.answer_compel(viewer, compel_id, body)
    return get_compel(viewer, compel_id)


def withdraw_compel(viewer: Viewer, compel_id: str) -> None:
    points.withdraw_compel(viewer, compel_id)


def list_waiting_hits(viewer: Viewer) -> list[HitCard]:
    return [hit_card(viewer, hit) for hit in waiting_demands(viewer, Hit)]


def deal_hit(viewer: Viewer, body: inputs.NewHit, character_id: str) -> HitCard:
    """Harm that came from no roll. An attack deals its own."""
    return hit_card(viewer, harm.deal_hit(viewer, character_id, body))


def get_hit(viewer: Viewer, hit_id: str) -> HitCard:
    return hit_card(viewer, find_demand(viewer, Hit, hit_id))


def take_hit(viewer: Viewer, body: inputs.HitAnswer, hit_id: str) -> FateSheetCard:
    harm.take_hit(viewer, hit_id, body)
    return sheet_card(viewer, get_hit(viewer, hit_id).character)


def concede(viewer: Viewer, character_id: str) -> FateSheetCard:
    """A player may once their character has been hit, attacked or answered in this conflict."""
    harm.concede(viewer, character_id)
    return sheet_card(viewer, character_id)


def mark_condition(viewer: Viewer, body: inputs.ConditionMark, character_id: str) -> FateSheetCard:
    """The GM marks or clears one by hand."""
    harm.mark_condition(viewer, character_id, body)
    return sheet_card(viewer, character_id)


def rest_character(viewer: Viewer, body: inputs.Resting, character_id: str) -> FateSheetCard:
    """The GM ends the conflict for one character, with or without a rest."""
    rest.rest_one(viewer, character_id, body)
    return sheet_card(viewer, character_id)


def rest_everyone(viewer: Viewer, body: inputs.Resting) -> None:
    rest.rest_everyone(viewer, body)
