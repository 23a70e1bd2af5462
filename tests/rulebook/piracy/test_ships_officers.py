import pytest

from rulebook.piracy.officers import DUTIES, elected, scale_bonus, scale_of, ship_bonuses

SHIP = {"speed": 4, "sailing": 1, "crew_rating": 2}


@pytest.mark.rule("fate.officers")
@pytest.mark.parametrize(
    ("duty", "skill", "rating", "compared", "added"),
    [
        ("command", "Commander", 1, [1], [2]),
        ("discipline", "Commander", 2, [0], [2]),
        ("lead", "Soldier", 3, [-1], [2]),
        ("fire", "Soldier", 4, [-1], [2]),
        ("repair", "Craftsman", 0, [1], [2]),
        ("tend", "Doctor", 3, [-1], [2]),
        ("magic", "Magician", 3, [], []),
        # Sailor 4 is 3 with this crew, and Speed 4 is then the higher.
        ("speed", "Sailor", 4, [-1, 1], [2, 4]),
        ("sailing", "Sailor", 1, [1, -1], [2, 1]),
    ],
)
def test_each_officer_under_both_options(duty, skill, rating, compared, added):
    assert DUTIES[duty].skill == skill
    for option, amounts in (("compared", compared), ("added", added)):
        assert [b.amount for b in ship_bonuses(DUTIES[duty], rating, SHIP, option)] == amounts


@pytest.mark.rule("fate.scale")
def test_scale_is_a_bonus_to_the_larger_ship_alone():
    assert [scale_of(rate) for rate in (6, 5, 4, 3, 2, 1)] == [0, 0, 1, 2, 3, 4]
    assert [bonus.amount for bonus in scale_bonus(2, 4)] == [2]
    assert scale_bonus(4, 2) == scale_bonus(3, 3) == []


def test_a_captain_needs_more_than_half_of_those_in_play():
    assert elected({"a": "a", "b": "a", "gone": "a"}, {"a", "b", "c", "d"}) is None
    assert elected({"a": "a", "b": "a", "c": "a"}, {"a", "b", "c", "d"}) == "a"
    assert elected({"a": "gone", "b": "gone"}, {"a", "b"}) is None
