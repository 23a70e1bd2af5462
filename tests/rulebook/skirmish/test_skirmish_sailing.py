from random import Random

import pytest

from rulebook.options import Options
from rulebook.refusal import Refusal
from rulebook.skirmish import (
    Sheet,
    helm_task,
    hired_hand,
    pay,
    problems,
    skirmish_rules,
    split_loot,
    station_task,
)

rule = pytest.mark.rule
RULES = skirmish_rules(Options())


@rule("skirmish.roll")
def test_a_new_fighter_spreads_six_stars_from_one_to_three():
    assert problems(Sheet(might=3, aim=2, wits=1, strong_back=2), RULES) == []
    assert problems(Sheet(might=4, aim=2, wits=0), RULES) == [
        "Might takes from 1 to 3 stars, not 4.",
        "Wits takes from 1 to 3 stars, not 0.",
    ]
    assert problems(Sheet(might=3), RULES) == ["A new fighter spreads 6 stars, not 7."]
    assert "at most 2 levels" in problems(Sheet(strong_back=2, weather_eye=1), RULES)[0]
    assert "has Health 20" in problems(Sheet(health=21), RULES)[0]
    assert problems(Sheet(might=3), skirmish_rules(Options(skirmish_stars=7))) == []


@rule("skirmish.stations")
@pytest.mark.parametrize(
    ("station", "trait"),
    [("sails", "rigged_game"), ("cargo", "strong_back"), ("lookout", "weather_eye")],
)
def test_a_station_rolls_at_minus_one_then_plainly_then_not_at_all(station, trait):
    sheets = (Sheet(might=1, aim=1, wits=1, **{trait: level}) for level in range(3))
    tasks = [station_task(RULES, sheet, station) for sheet in sheets]
    assert [task.chance for task in tasks] == pytest.approx([3 / 6, 4 / 6, 1])
    assert [task.side and str(task.side.pool) for task in tasks] == ["1d6", "1d6+1", None]


@rule("skirmish.stations")
def test_a_hired_hand_knows_one_station_and_is_paid_by_level():
    hand = hired_hand(RULES, "lookout", 2)
    assert station_task(RULES, hand, "lookout").side is None
    assert station_task(RULES, hand, "sails").chance == pytest.approx(4 / 6)
    assert pay(RULES, [1, 2], days=7) == 42
    with pytest.raises(Refusal, match="level 1 or 2"):
        hired_hand(RULES, "sails", 3)


@rule("skirmish.helm")
def test_the_helm_rolls_the_highest_base_trait():
    side = helm_task(RULES, Sheet(might=1, aim=2, wits=3), power=1).side
    assert [(line.label, line.effect) for line in side.working] == [
        ("Wits", "+3"),
        ("Power Points", "+1"),
    ]


@rule("skirmish.loot")
def test_loot_is_split_evenly_unless_the_receiver_says_otherwise():
    even = split_loot(100, "abc")
    assert (even.shares, even.chest) == ({"a": 33, "b": 33, "c": 33}, 1)
    named = split_loot(100, "abcd", {"a": 49, "d": 0}, to_chest=10)
    assert (named.shares, named.chest) == ({"a": 49, "b": 20, "c": 20, "d": 0}, 11)
    assert split_loot(5, []).chest == 5
    for words, shares in [
        ("only 9", {"a": 10}),
        ("not aboard", {"z": 1}),
        ("less than 0", {"a": -1}),
    ]:
        with pytest.raises(Refusal, match=words):
            split_loot(9, "ab", shares)


@rule("skirmish.loot")
def test_loot_always_adds_up():
    random = Random(1)
    for _ in range(500):
        loot, aboard = random.randrange(5000), [str(n) for n in range(random.randrange(12))]
        named = {who: random.randint(0, loot // 12) for who in aboard if random.random() < 0.3}
        split = split_loot(loot, aboard, named)
        assert sum(split.shares.values()) + split.chest == loot
        assert named.items() <= split.shares.items()
        assert 0 <= split.chest < (len(aboard) - len(named) or loot + 1)
