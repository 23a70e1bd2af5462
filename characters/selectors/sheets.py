from collections import defaultdict
from collections.abc import Sequence

from django.http import Http404
from pydantic import BaseModel

from campaign.models import Campaign
from campaign.viewer import Viewer
from characters.models import Background, Character, Knack, Sheet
from characters.selectors.characters import (
    CharacterCard,
    character_card,
    find_character,
    visible_heroes,
)
from rulebook import experience, reputation
from rulebook.catalogue import base_catalogue
from rulebook.traits import TRAITS, Trait


class KnackCard(BaseModel):
    key: str
    name: str
    rank: int
    trait: Trait


class BackgroundCard(BaseModel):
    key: str
    name: str
    rank: int
    marked_this_story: bool


class Vitals(BaseModel):
    """A sheet at a glance. What you may not see is null."""

    character: CharacterCard
    traits: dict[Trait, int]
    flesh_wounds: int
    dramatic_wounds: int
    drama_dice: int | None
    drama_allowance: int
    xp: int | None
    backgrounds: list[BackgroundCard] | None


class SheetCard(Vitals):
    unwritten_traits: list[Trait]
    default_knack_rank: int | None
    knacks: list[KnackCard]
    reputation: int
    reputation_rank: int
    scoundrel: bool
    money: int | None
    shared_notes: str
    private_notes: str | None
    ask_about_drama: str | None


def find_sheet(viewer: Viewer, character_id: str) -> Sheet:
    character = find_character(viewer, character_id)
    if not viewer.sees(character.onlookers):
        raise Http404
    return character.sheet


def dice_held(campaign: Campaign, character: Character) -> int:
    return character.sheet.drama_dice if character.is_hero else campaign.gm_drama_dice


def party(viewer: Viewer) -> list[Vitals]:
    return _vitals(viewer, list(visible_heroes(viewer)))


def _vitals(viewer: Viewer, characters: Sequence[Character]) -> list[Vitals]:
    trusted = [character.sheet.pk for character in characters if viewer.sees(character.confidants)]
    backgrounds, options = _backgrounds(viewer, trusted), viewer.campaign.options
    return [
        Vitals(
            character=character_card(viewer, sheet.character),
            traits={trait: sheet.trait(trait) for trait in TRAITS},
            flesh_wounds=sheet.flesh_wounds,
            dramatic_wounds=sheet.dramatic_wounds,
            drama_dice=_if_seen(viewer, sheet, "drama_dice"),
            drama_allowance=sheet.drama_allowance(options),
            xp=_if_seen(viewer, sheet, "xp"),
            backgrounds=backgrounds[sheet.pk] if sheet.pk in trusted else None,
        )
        for sheet in (character.sheet for character in characters)
    ]


def _if_seen(viewer: Viewer, sheet: Sheet, field: str) -> object:
    return getattr(sheet, field) if viewer.sees(sheet.watchers(field)) else None


def _backgrounds(viewer: Viewer, sheet_pks: list[int]) -> dict[int, list[BackgroundCard]]:
    rows = Background.objects.filter(sheet__in=sheet_pks, rank__isnull=False).order_by("key")
    marked: dict[tuple[int, str, str, int | None], list[int]] = defaultdict(list)
    columns = rows.values_list("sheet", "key", "name", "rank", "marks__story", "marks__removed")
    for sheet_pk, key, name, rank, story, removed in columns:
        marked[sheet_pk, key, name, rank] += [story] if removed is False else []
    cards, story = defaultdict(list), viewer.campaign.clock.story
    for (sheet_pk, key, name, rank), stories in marked.items():
        spent = not experience.may_mark(story, stories)
        cards[sheet_pk].append(
            BackgroundCard(key=key, name=name, rank=rank, marked_this_story=spent)
        )
    return cards


def usual_trait(knack_key: str) -> Trait:
    entry = base_catalogue().knacks.get(knack_key)
    return entry.trait if entry else "wits"


def knack_cards(sheet: Sheet) -> list[KnackCard]:
    rows = Knack.objects.filter(sheet=sheet, rank__isnull=False).order_by("key")
    return [
        KnackCard(key=key, name=name, rank=rank, trait=usual_trait(key))
        for key, name, rank in rows.values_list("key", "name", "rank")
    ]


def sheet_card(viewer: Viewer, character_id: str) -> SheetCard:
    sheet = find_sheet(viewer, character_id)
    return SheetCard(
        **dict(_vitals(viewer, [sheet.character])[0]),
        unwritten_traits=[trait for trait in TRAITS if getattr(sheet, trait) is None],
        default_knack_rank=None if sheet.character.is_hero else sheet.default_knack_rank,
        knacks=knack_cards(sheet),
        reputation=sheet.reputation,
        reputation_rank=reputation.rank(sheet.reputation),
        scoundrel=reputation.is_scoundrel(sheet.reputation),
        money=_if_seen(viewer, sheet, "money"),
        shared_notes=sheet.shared_notes,
        private_notes=_if_seen(viewer, sheet, "private_notes"),
        ask_about_drama=_if_seen(viewer, sheet, "ask_about_drama"),
    )
