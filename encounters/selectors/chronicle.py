"""What has happened in a fight, as one viewer may know it."""

from django.http import Http404
from pydantic import BaseModel, JsonValue

from encounters.fight import Fight, at_step, standing_steps
from rolls.record import Secrets, SideRecord
from rolls.selectors.rolls import SideCard, side_card
from rulebook.dice import Line
from rulebook.fights import Event, Rolled, Seat

# A live page stops at the step that brings it to this many events.
_RECENT_EVENTS = 60


class EventCard(BaseModel):
    kind: str
    text: str
    rule: str
    public: bool
    rolls: list[SideCard]
    data: dict[str, JsonValue]


class StepCard(BaseModel):
    id: str
    round: int
    events: list[EventCard]


def roll_card(fight: Fight, rolled: Rolled) -> SideCard:
    side, tn_hidden = rolled.side, not fight.knows(rolled.tn_secret)
    working = side.working
    if tn_hidden:
        telling = {modifier.label for modifier in side.modifiers if modifier.tn}
        working = tuple(line for line in working if line.label not in telling)
    record = SideRecord(
        name=rolled.label,
        label=rolled.label,
        pool=str(side.pool),
        fate=False,
        base_tn=side.tn,
        tn=None if tn_hidden else side.target,
        raises=side.raises,
        working=(_dice_line(rolled, tn_hidden), *working),
        secrets=Secrets.of(side, name=False, everything=False, tn=tn_hidden),
        ask="never",
        throw=rolled.throw,
        by_hand=rolled.by_hand,
    )
    return side_card(fight.viewer, record)


def _dice_line(rolled: Rolled, tn_hidden: bool) -> Line:
    side = rolled.side
    against = "" if tn_hidden or side.tn is None else f" against TN {side.tn}"
    rule = "dice.roll-and-keep" if side.base.die == "keep" else ""
    return Line(label="To begin with", effect=f"{side.base}{against}", rule=rule)


def event_cards(fight: Fight, stored: list[dict[str, JsonValue]]) -> list[EventCard]:
    known = (Event.model_validate(one) for one in stored if fight.knows(str(one.get("secret", ""))))
    return [
        EventCard(
            kind=event.kind,
            text=event.text,
            rule=event.rule,
            public=fight.knows(event.secret, Seat()),
            rolls=[roll_card(fight, one) for one in event.rolls if fight.knows(one.secret)],
            data=event.data,
        )
        for event in known
        if event.text or event.data
    ]


def chronicle(fight: Fight, round_: int | None = None) -> list[StepCard]:
    """One round's steps in order, or with no round the latest few. The set-up is left out."""
    steps = standing_steps(fight.encounter)
    if round_ is None:
        steps = steps.filter(round__gte=max(1, fight.standing.round - 1))
    else:
        steps = steps.filter(round=round_, round__gt=0)
    cards: list[StepCard] = []
    told = 0
    for uid, in_round, stored in steps.values_list("uid", "round", "events"):
        if events := event_cards(fight, stored):
            cards.append(StepCard(id=uid, round=in_round, events=events))
            told += len(events)
        if round_ is None and told >= _RECENT_EVENTS:
            break
    return cards[::-1]


def after_round(fight: Fight, round_: int) -> Fight:
    """The fight as that round left it. Round 0 is how it stood as it began."""
    if round_ > fight.standing.round:
        raise Http404
    steps = standing_steps(fight.encounter)
    if round_ == 0:
        # The set-up's own last state may hold what the GM hid before beginning.
        step = steps.filter(round__gt=0).last() or steps[0]
    else:
        step = steps.filter(round__lte=round_)[0]
    return at_step(fight.viewer, fight.encounter, step)
