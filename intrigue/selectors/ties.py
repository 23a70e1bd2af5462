from django.db.models import Q, QuerySet
from pydantic import BaseModel

from campaign.viewer import Viewer
from characters.selectors.characters import find_character
from intrigue.models import Tie
from rulebook.ties import FEELINGS, SUITS, Ratings


class TieCard(BaseModel):
    source: str
    source_name: str
    target: str
    target_name: str
    cups: int
    coins: int
    staves: int
    swords: int
    like: int
    dislike: int
    useful: int


def visible_ties(viewer: Viewer) -> QuerySet[Tie]:
    ties = Tie.within(viewer.campaign).filter(source__removed=False, target__removed=False)
    return ties if viewer.is_gm else ties.none()


def tie_card(tie: Tie) -> TieCard:
    return TieCard(
        source=tie.source.uid,
        source_name=tie.source.name,
        target=tie.target.uid,
        target_name=tie.target.name,
        **{str(rating): tie.ratings.of(rating) for rating in (*SUITS, *FEELINGS)},
    )


def tie_cards(viewer: Viewer, character_id: str | None = None) -> list[TieCard]:
    """A tie with nothing in any suit is no tie."""
    ties = visible_ties(viewer).exclude(cups=0, coins=0, staves=0, swords=0)
    if character_id:
        character = find_character(viewer, character_id)
        ties = ties.filter(Q(source=character) | Q(target=character))
    return [tie_card(tie) for tie in ties.select_related("source", "target").order_by("id")]


def ratings_toward_heroes(viewer: Viewer) -> dict[tuple[str, str], Ratings]:
    ties = visible_ties(viewer).filter(target__kind="hero")
    rows = ties.values_list("source__uid", "target__uid", *SUITS)
    return {(source, target): Ratings(*suits) for source, target, *suits in rows}
