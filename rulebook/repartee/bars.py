"""Why an attempt may not be made. The GM can lift any of these."""

from collections.abc import Iterator

from pydantic import BaseModel

from rulebook.repartee.attempt import Attempt
from rulebook.repartee.memory import Kind, gist
from rulebook.repartee.situation import Situation
from rulebook.ties import FEELINGS, SUITS, Ratings

MOST_IN_SUITS = 12
MOST_IN_FEELINGS = 10
_CLOSED: dict[str, tuple[Kind, str, str]] = {
    "inquire": ("closed-to-inquiry", "Day", "repartee.inquire-result"),
    "charm": ("closed-to-charm", "Act", "repartee.charm-failure"),
}


class Bar(BaseModel, frozen=True):
    """A hidden bar rests on something that the Hero's player does not know."""

    text: str
    rule: str
    hidden: bool = False


def bars(attempt: Attempt, at: Situation) -> list[Bar]:
    found = {
        "inquire": _talking,
        "charm": _talking,
        "intimidate": _intimidate,
        "taunt": _taunt,
        "acquaint": _acquaint,
        "befriend": _befriend,
    }
    return list(found[attempt.action](attempt, at))


def for_a_player(found: list[Bar]) -> list[Bar]:
    """The reasons against a Befriend. All hidden ones read alike, so that none tells a number."""
    general = Bar(
        text="How they feel about the Hero will not change offstage.", rule="repartee.befriend-bars"
    )
    return [bar for bar in found if not bar.hidden] or [general] * bool(found)


def _talking(attempt: Attempt, at: Situation) -> Iterator[Bar]:
    if attempt.knack == "socializing" and at.tie.cups < 1:
        text = f"Socializing needs {at.word('cups')} of 1 or more."
        yield Bar(text=text, rule=f"repartee.{attempt.action}", hidden=True)
    kind, span, rule = _CLOSED[attempt.action]
    named = [topic for topic in attempt.subjects if gist(topic)]
    for topic in named:
        if at.mark(kind, topic):
            yield Bar(text=f"“{topic}” is closed for the {span}.", rule=rule)
    # What is not named could be any of those that are closed.
    closed = [mark.topic for mark in at.marks if mark.kind == kind and mark.holds(at.now)]
    if closed and not named:
        listed = ", ".join(f"“{topic}”" if topic else "an unnamed topic" for topic in closed)
        text = f"Closed for the {span}: {listed}. Name the topic, to show that it is another."
        yield Bar(text=text, rule=rule)


def _intimidate(attempt: Attempt, at: Situation) -> Iterator[Bar]:
    if at.mark("defiant") and not attempt.stakes_raised:
        text = "A threat has failed in this Scene. Another must raise the stakes."
        yield Bar(text=text, rule="repartee.intimidate-result")


def _taunt(attempt: Attempt, at: Situation) -> Iterator[Bar]:
    if attempt.use_wits and at.mark("wits-used"):
        yield Bar(text="Wits has served for a Taunt in this Scene.", rule="repartee.taunt")


def _acquaint(attempt: Attempt, at: Situation) -> Iterator[Bar]:
    rule = "repartee.acquaint"
    if at.mark("introduced"):
        yield Bar(text="Acquaint has been tried on them in this Scene.", rule=rule)
    if at.tie.cups:
        text = f"They are acquainted already, with {at.word('cups')} {at.tie.cups}."
        yield Bar(text=text, rule=rule, hidden=True)
    if attempt.common_ground and not at.hero.knack(attempt.common_ground):
        text = f"The Hero has no rank in {at.knack_name(attempt.common_ground)}."
        yield Bar(text=text, rule="repartee.acquaint-common-ground")
    rule = "repartee.introduction"
    if at.go_between == Ratings():
        yield Bar(text="The go-between has no tie to the Hero.", rule=rule, hidden=True)
    if at.go_between is not None and not at.go_between_knows_them:
        yield Bar(text="The go-between does not know them.", rule=rule, hidden=True)


def _befriend(attempt: Attempt, at: Situation) -> Iterator[Bar]:
    rule, tried, panache = (
        "repartee.befriend",
        at.in_the_act("befriendings"),
        at.hero.trait("panache"),
    )
    if at.act is None:
        yield Bar(text="Befriend waits for the end of the Act.", rule=rule)
    if not (attempt.was_friendly or at.in_the_act("friendly") or at.in_the_act("hostile")):
        yield Bar(text="The Hero had no friendly Repartee with them in this Act.", rule=rule)
    if at.in_the_act("befriended"):
        yield Bar(text="Befriend has been tried on them for this Act.", rule=rule)
    elif (tried.amount if tried else 0) >= panache:
        yield Bar(text=f"Panache {panache} allows no more tries for this Act.", rule=rule)
    rule, tie, swords = "repartee.befriend-bars", at.tie, at.word("swords")
    if at.in_the_act("hostile"):
        yield Bar(text="They were taunted or threatened in this Act.", rule=rule)
    elif at.in_the_act("soured"):
        yield Bar(text=f"The Hero raised their {swords} in this Act.", rule=rule, hidden=True)
    if attempt.unkind:
        yield Bar(text="The Hero was unkind to them in this Act.", rule=rule)
    if tie.swords > max(tie.cups, tie.coins, tie.staves):
        yield Bar(text=f"Their {swords} is higher than all else.", rule=rule, hidden=True)
    ratings, most = (SUITS, MOST_IN_SUITS) if at.scale == "suits" else (FEELINGS, MOST_IN_FEELINGS)
    if (total := sum(tie.of(rating) for rating in ratings)) > most:
        text = f"Their mind is made up: the ratings total {total}, which is more than {most}."
        yield Bar(text=text, rule=rule, hidden=True)
