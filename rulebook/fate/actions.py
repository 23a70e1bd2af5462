"""What each of the four actions yields (`fate.actions`)."""

from dataclasses import dataclass
from typing import Literal

from rulebook.dice.wording import counted
from rulebook.fate.ladder import STYLE, USUAL_DIFFICULTY, outcome_of

RULE = "fate.actions"
Deed = Literal["overcome", "advantage", "attack", "defend"]
DEEDS: dict[Deed, str] = {
    "overcome": "Overcome",
    "advantage": "Create an advantage",
    "attack": "Attack",
    "defend": "Defend",
}
BLOWS = ("attack", "defend")


@dataclass(frozen=True)
class Gain:
    """What one side comes away with. `hit` is dealt to the other."""

    hit: int = 0
    boost: bool = False
    invocations: int = 0


@dataclass(frozen=True)
class Result:
    text: str
    own: Gain = Gain()
    other: Gain = Gain()


def may_trade_for_boost(deed: str, side: int, shifts: int) -> bool:
    """Whether this side is an attacker who has succeeded with style."""
    return (deed == "attack" and shifts >= STYLE, deed == "defend" and -shifts >= STYLE)[side]


def is_eased(modifier: int, difficulty: int | None) -> bool:
    """Whether these terms are easier than a player may choose alone (`fate.roll`)."""
    return modifier > 0 or (difficulty is not None and difficulty < USUAL_DIFFICULTY)


def may_earn(deed: str, shifts: int) -> bool:
    """Whether the result can give the roller something to keep, such as a boost."""
    return shifts >= (STYLE if deed in ("overcome", "defend") else 0)


def result_of(deed: str, shifts: int, *, known_aspect: bool = False, trade: bool = False) -> Result:
    if deed == "attack":
        return _blow(shifts, trade)
    if deed == "defend":
        blow = _blow(-shifts, trade)
        return Result(blow.text, own=blow.other, other=blow.own)
    outcome = outcome_of(shifts)
    if deed == "overcome":
        return {
            "fail": Result("It fails, or succeeds at a serious cost"),
            "tie": Result("It succeeds at a minor cost"),
            "succeed": Result("It succeeds"),
            "style": Result("It succeeds, with a boost", Gain(boost=True)),
        }[outcome]
    if outcome == "fail" and known_aspect:
        return Result("The opposition gains a free invocation", other=Gain(invocations=1))
    if outcome == "fail":
        return Result("No advantage is gained")
    if outcome == "tie" and not known_aspect:
        return Result("No advantage, but a boost", Gain(boost=True))
    count = 2 if outcome == "style" else 1
    return Result(
        f"An advantage, with {counted(count, 'free invocation')}", Gain(invocations=count)
    )


def _blow(shifts: int, trade: bool) -> Result:
    if shifts <= -STYLE:
        return Result("The attack misses, and the defender gains a boost", other=Gain(boost=True))
    if shifts < 0:
        return Result("The attack misses")
    if shifts == 0:
        return Result("No harm is done, but the attacker gains a boost", Gain(boost=True))
    if trade and shifts >= STYLE:
        return Result(f"A hit of {shifts - 1} shifts, and a boost", Gain(shifts - 1, boost=True))
    return Result(f"A hit of {counted(shifts, 'shift')}", Gain(shifts))
