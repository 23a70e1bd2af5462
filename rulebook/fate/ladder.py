"""The ladder, the four outcomes and their exact odds (`fate.roll`)."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Literal

from rulebook.dice import DiceSource

DICE = 4
USUAL_DIFFICULTY = 2
STYLE = 3
Outcome = Literal["fail", "tie", "succeed", "style"]
OUTCOMES: dict[Outcome, str] = {
    "fail": "Fail",
    "tie": "Tie",
    "succeed": "Succeed",
    "style": "Succeed with style",
}
_RUNGS = "Terrible Poor Mediocre Average Fair Good Great Superb Fantastic Epic Legendary"
LADDER = dict(enumerate(_RUNGS.split(), start=-2))


def rung(number: int) -> str:
    if number < min(LADDER):
        return "Below Terrible"
    return LADDER.get(number, "Beyond Legendary")


def outcome_of(shifts: int) -> Outcome:
    if shifts <= 0:
        return "fail" if shifts else "tie"
    return "style" if shifts >= STYLE else "succeed"


def throw(dice: DiceSource) -> tuple[int, ...]:
    return tuple(dice.roll_fate() for _ in range(DICE))


@cache
def _sums(count: int) -> dict[int, Fraction]:
    ways = Counter(map(sum, product((-1, 0, 1), repeat=count)))
    return {total: Fraction(ways[total], 3**count) for total in sorted(ways)}


def shift_odds(lead: int, *, opposed: bool) -> dict[int, Fraction]:
    """The chance of each number of shifts. `lead` is one's own rating less the opposition's."""
    # A Fate die is symmetrical, so taking four away is the same as adding four.
    return {lead + total: chance for total, chance in _sums(DICE * (1 + opposed)).items()}


def outcome_odds(lead: int, *, opposed: bool) -> dict[Outcome, Fraction]:
    odds = dict.fromkeys(OUTCOMES, Fraction())
    for shifts, chance in shift_odds(lead, opposed=opposed).items():
        odds[outcome_of(shifts)] += chance
    return odds


def chance_to_better(faces: tuple[int, ...]) -> Fraction:
    return sum((chance for total, chance in _sums(DICE).items() if total > sum(faces)), Fraction())
