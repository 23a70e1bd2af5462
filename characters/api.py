from django.http import HttpResponse
from django.urls import URLPattern, URLResolver, include, path

from campaign.access import campaign_resource as resource
from campaign.games import Game, only_in
from campaign.pictures import respond_with
from campaign.selectors.campaigns import CampaignCard, campaign_card
from campaign.selectors.game_sessions import GameSessionCard, find_game_session, game_session_card
from campaign.selectors.ledgers import LedgerLine, ledger
from campaign.selectors.log import EntryCard, entry_card
from campaign.viewer import Viewer
from characters import inputs
from characters.selectors.characters import (
    CharacterCard,
    character_card,
    character_cards,
    find_character,
    portrait_of,
)
from characters.selectors.effects import EffectCard, effect_card
from characters.selectors.experience import (
    HeroEarnings,
    ProposedEarnings,
    awarded_xp,
    closing_preview,
)
from characters.selectors.full_sheet import SheetCard, sheet_card
from characters.selectors.sheets import Vitals, find_sheet, party
from characters.services import characters, drama, effects, experience, sheets
from plumbing.api import Created


def list_characters(viewer: Viewer, query: inputs.CharacterQuery) -> list[CharacterCard]:
    return character_cards(viewer, query)


def add_character(viewer: Viewer, body: inputs.NewCharacter) -> CharacterCard:
    return character_card(viewer, characters.add_character(viewer, body))


def get_character(viewer: Viewer, character_id: str) -> CharacterCard:
    return character_card(viewer, find_character(viewer, character_id))


def edit_character(viewer: Viewer, body: inputs.CharacterEdit, character_id: str) -> CharacterCard:
    return character_card(viewer, characters.edit_character(viewer, character_id, body))


def remove_character(viewer: Viewer, character_id: str) -> None:
    characters.remove_character(viewer, character_id)


def get_portrait(viewer: Viewer, character_id: str) -> HttpResponse:
    return respond_with(portrait_of(viewer, character_id))


def set_portrait(viewer: Viewer, body: inputs.Portrait, character_id: str) -> CharacterCard:
    return character_card(viewer, characters.set_portrait(viewer, character_id, body))


def add_effect(viewer: Viewer, body: inputs.NewEffect, character_id: str) -> EffectCard:
    """It enters the rolls that it touches, and ends with the clock."""
    return effect_card(viewer, effects.add_effect(viewer, character_id, body))


def end_effect(viewer: Viewer, effect_id: str) -> None:
    effects.end_effect(viewer, effect_id)


def list_party(viewer: Viewer) -> list[Vitals]:
    return party(viewer)


def get_sheet(viewer: Viewer, character_id: str) -> SheetCard:
    return sheet_card(viewer, character_id)


def edit_sheet(viewer: Viewer, body: inputs.SheetEdit, character_id: str) -> SheetCard:
    sheets.edit_sheet(viewer, character_id, body)
    return sheet_card(viewer, character_id)


def set_knack(viewer: Viewer, body: inputs.KnackEdit, character_id: str) -> SheetCard:
    sheets.set_knack(viewer, character_id, body)
    return sheet_card(viewer, character_id)


def set_background(viewer: Viewer, body: inputs.BackgroundEdit, character_id: str) -> SheetCard:
    sheets.set_background(viewer, character_id, body)
    return sheet_card(viewer, character_id)


def mark_background(viewer: Viewer, body: inputs.Mark, character_id: str) -> EntryCard:
    return entry_card(viewer, experience.mark_background(viewer, character_id, body))


def award(viewer: Viewer, body: inputs.Award, character_id: str) -> EntryCard:
    return entry_card(viewer, sheets.award(viewer, character_id, body))


def spend_drama_die(viewer: Viewer, body: inputs.DramaSpend, character_id: str) -> EntryCard:
    """On anything but a roll."""
    return entry_card(viewer, drama.spend_drama_die(viewer, character_id, body))


def list_ledger(viewer: Viewer, character_id: str, name: str) -> list[LedgerLine]:
    """`name` is xp, drama_dice, money, reputation, flesh_wounds or dramatic_wounds."""
    return ledger(viewer, find_sheet(viewer, character_id), name)


def adjust_gm_pool(viewer: Viewer, body: inputs.PoolChange) -> CampaignCard:
    drama.adjust_gm_pool(viewer, body.amount)
    return campaign_card(viewer)


def list_proposed_xp(viewer: Viewer, session_id: str) -> list[ProposedEarnings]:
    """What closing would pay if every Hero was present."""
    return closing_preview(viewer, find_game_session(viewer, session_id))


def close_game_session(viewer: Viewer, body: inputs.Closing, session_id: str) -> GameSessionCard:
    return game_session_card(viewer, experience.close_game_session(viewer, session_id, body))


def list_awarded_xp(viewer: Viewer, session_id: str) -> list[HeroEarnings]:
    return awarded_xp(viewer, find_game_session(viewer, session_id))


_of_a_character = [
    path("", resource(get=get_character, patch=edit_character, delete=remove_character)),
    path("portrait/", resource(get=get_portrait, put=set_portrait), name="api-portrait"),
    *only_in(
        Game.SEVENTH_SEA,
        routes=[
            path("sheet/", resource(get=get_sheet, patch=edit_sheet)),
            path("effects/", resource(post=Created(add_effect))),
            path("knacks/", resource(post=set_knack)),
            path("backgrounds/", resource(post=set_background)),
            path("marks/", resource(post=Created(mark_background))),
            path("awards/", resource(post=Created(award))),
            path("drama-die/", resource(post=Created(spend_drama_die))),
            path("ledgers/<slug:name>/", resource(get=list_ledger)),
        ],
    ),
]

_in_a_campaign: list[URLPattern | URLResolver] = [
    path("characters/", resource(get=list_characters, post=Created(add_character))),
    path("characters/<id:character_id>/", include(_of_a_character)),
    path(
        "game-sessions/<id:session_id>/close/",
        resource(get=list_proposed_xp, post=close_game_session),
    ),
    path("game-sessions/<id:session_id>/awards/", resource(get=list_awarded_xp)),
    *only_in(
        Game.SEVENTH_SEA,
        routes=[
            path("party/", resource(get=list_party)),
            path("effects/<id:effect_id>/", resource(delete=end_effect)),
            path("gm-pool/", resource(post=adjust_gm_pool)),
        ],
    ),
]

urlpatterns = [path("campaigns/<id:campaign_id>/", include(_in_a_campaign))]
