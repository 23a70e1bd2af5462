from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rulebook.dice import ScriptedDice
from rulebook.fate import ladder
from rulebook.fate.actions import Gain, may_trade_for_boost, result_of
from rulebook.fate.sides import Invocation, Side, invoke
from rulebook.refusal import Refusal

NOTHING, BOOST = Gain(), Gain(boost=True)


@pytest.mark.rule("fate.roll")
def test_shifts_give_the_four_outcomes_and_totals_have_names():
    outcomes = [ladder.outcome_of(shifts) for shifts in range(-1, 5)]
    assert outcomes == ["fail", "tie", "succeed", "succeed", "style", "style"]
    names = [ladder.rung(number) for number in (-3, -2, 0, 4, 8, 9)]
    assert names == [
        "Below Terrible",
        "Terrible",
        "Mediocre",
        "Great",
        "Legendary",
        "Beyond Legendary",
    ]


@pytest.mark.rule("fate.roll")
def test_the_odds_are_exact():
    even = ladder.outcome_odds(0, opposed=False)
    assert [chance * 81 for chance in even.values()] == [31, 19, 26, 5]
    throws = [sum(faces) for faces in product((-1, 0, 1), repeat=4)]
    ways = Counter(3 + own - (1 + other) for own in throws for other in throws)
    assert ladder.shift_odds(2, opposed=True) == {k: Fraction(n, 81**2) for k, n in ways.items()}
    assert ladder.chance_to_better((0, 0, 1, -1)) == Fraction(31, 81)


@pytest.mark.rule("fate.aspects")
def test_one_aspect_may_stack_its_free_invocations_and_magic_is_apart():
    side, dice = Side(name="A", rating=1, dice=(-1, -1, 0, 0)), ScriptedDice([1, 1, 1, 0])
    fog = Invocation(key="fog", name="Fog")
    free = fog.model_copy(update={"free": True})
    side = invoke(side, Invocation(key="a", name="Charm", magical=True, effect="reroll"), dice)
    for each in (free, fog, free):
        side = invoke(side, each, dice)
    assert side.total == 1 + 3 + 3 * 2
    with pytest.raises(Refusal, match="paid"):
        invoke(side, fog, dice)
    with pytest.raises(Refusal, match="Only one Aspect"):
        invoke(side, Invocation(key="rum", name="Rum", free=True), dice)


@pytest.mark.rule("fate.actions")
@pytest.mark.parametrize(
    ("deed", "own", "other"),
    [
        ("overcome", [NOTHING] * 5 + [BOOST], [NOTHING] * 6),
        (
            "advantage",
            [NOTHING, NOTHING, BOOST, *(Gain(invocations=n) for n in (1, 1, 2))],
            [NOTHING] * 6,
        ),
        ("attack", [NOTHING, NOTHING, BOOST, Gain(1), Gain(2), Gain(3)], [BOOST] + [NOTHING] * 5),
        ("defend", [NOTHING] * 5 + [BOOST], [Gain(3), Gain(2), BOOST] + [NOTHING] * 3),
    ],
)
def test_each_action_at_each_outcome(deed, own, other):
    results = [result_of(deed, shifts) for shifts in (-3, -2, 0, 1, 2, 3)]
    assert ([each.own for each in results], [each.other for each in results]) == (own, other)


@pytest.mark.rule("fate.actions")
def test_only_an_attacker_with_style_trades_a_shift_for_a_boost():
    assert result_of("attack", 3, trade=True).own == Gain(2, boost=True)
    assert result_of("attack", 2, trade=True).own == Gain(2)
    cases = [("attack", 0, 3), ("defend", 1, -3), ("attack", 0, 2), ("defend", 0, 3)]
    assert [may_trade_for_boost(*case) for case in cases] == [True, True, False, False]


@pytest.mark.rule("fate.actions")
def test_building_on_an_aspect_that_is_in_play():
    results = [result_of("advantage", n, known_aspect=True) for n in (-1, 0, 2, 3)]
    gains = [(each.own.invocations, each.other.invocations) for each in results]
    assert gains == [(0, 1), (1, 0), (1, 0), (2, 0)]
