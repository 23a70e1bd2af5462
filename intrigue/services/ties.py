from campaign.actions import Action
from campaign.audience import GM_ONLY
from campaign.fields import check_unchanged
from campaign.models import EntryKind
from campaign.writing import Write, writes
from characters.selectors.characters import find_character
from intrigue.inputs import TieEdit
from intrigue.models import Tie
from intrigue.quotas import TIES
from rulebook.refusal import Refusal
from rulebook.ties import FEELINGS, SUITS, Ratings

_RULE = "intrigue.ties"


@writes("gm")
def edit_tie(write: Write, source_id: str, target_id: str, edit: TieEdit) -> Tie:
    source, target = find_character(write, source_id), find_character(write, target_id)
    if source == target:
        raise Refusal("A tie needs two different people.", _RULE)
    tie, is_new = Tie.objects.get_or_create(campaign=write.campaign, source=source, target=target)
    if is_new:
        TIES.check(Tie.within(write.campaign).count())
    tie.source, tie.target = source, target
    before = ratings = tie.ratings
    for rating in (*SUITS, *FEELINGS):
        if rating in edit.model_fields_set:
            value = getattr(edit, rating) or 0
            seen = {name: shown or 0 for name, shown in edit.seen.items()}
            check_unchanged(rating, rating.capitalize(), before.of(rating), value, seen)
            ratings = ratings.with_rating(rating, value)
    with Action(write, EntryKind.CHANGE, f"{source.name} toward {target.name}") as action:
        action.needs(target)
        rate(action, tie, ratings, edit.reason or "Set by the GM")
        for suit in SUITS:
            if before.of(suit) != ratings.of(suit):
                text = f"{suit.capitalize()} {before.of(suit)} → {ratings.of(suit)}"
                action.say(text, GM_ONLY, _RULE)
        if edit.reason:
            action.say(edit.reason, GM_ONLY)
    return tie


def rate(action: Action, tie: Tie, ratings: Ratings, reason: str, rule: str = _RULE) -> None:
    """Every change to a rating goes through here, into the suit's ledger."""
    for suit in SUITS:
        action.add(tie, suit, ratings.of(suit) - getattr(tie, suit), reason, rule)
