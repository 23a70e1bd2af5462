"""Throwing dice, and reading real ones."""

from random import Random

import pytest

from rulebook.dice import (
    Pool,
    RandomDice,
    ScriptedDice,
    Throw,
    add_drama_die,
    parse,
    parse_faces,
    throw,
    trait_and_knack,
)
from rulebook.refusal import Refusal


def thrown(text, faces):
    source = ScriptedDice(parse_faces(faces))
    result = throw(parse(text).pool, source)
    source.finish()
    return result


@pytest.mark.rule("dice.roll-and-keep")
def test_an_exploded_ten_stays_one_die():
    result = thrown("5k3", "10+4, 10+5, 8, 5, 1")
    assert result.total == 37
    assert [(die.faces, die.value, die.kept) for die in result.dice] == [
        ((10, 4), 14, True),
        ((10, 5), 15, True),
        ((8,), 8, True),
        ((5,), 5, False),
        ((1,), 1, False),
    ]


@pytest.mark.rule("dice.roll-and-keep")
@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2k1", "9 10 10 10 2", 32),
        ("3k2", "7 7 7", 14),
        ("3k2-2", "1 2 3", 3),
        ("3d10k2", "10 10 4", 20),
        ("2d10", "10 3", 13),
        ("2d6+1", "6 6", 13),
        ("12d6", "1 " * 12, 12),
        ("4dF+2", "+ - 0 +", 3),
        ("4dF", "- - - -", -4),
    ],
)
def test_totals(text, faces, total):
    assert thrown(text, faces).total == total


@pytest.mark.rule("dice.ten-dice")
def test_no_more_than_ten_dice_are_ever_thrown():
    assert thrown("12k6", "1 1 2 3 4 5 6 7 8 9").total == 44
    assert thrown("11k11", "1 " * 10).total == 30


@pytest.mark.rule("dice.unskilled")
@pytest.mark.parametrize(("face", "total"), [(1, 1), (9, 9), (10, 0)])
def test_a_trait_at_zero_counts_a_ten_as_nothing(face, total):
    pool, _ = trait_and_knack("brawn", 0)
    assert throw(pool, ScriptedDice([face])).total == total


@pytest.mark.rule("dice.unskilled")
def test_a_ten_that_counts_as_nothing_is_not_the_die_kept():
    pool = Pool(rolled=2, kept=1, ten_is_zero=True)
    assert throw(pool, ScriptedDice([10, 2])).total == 2


@pytest.mark.rule("dice.drama")
def test_drama_dice_explode_and_add_beyond_ten_dice():
    before = thrown("10d10k10", "1 " * 10)
    source = ScriptedDice([10, 10, 3, 4])
    after = add_drama_die(add_drama_die(before, source), source)
    assert [die.value for die in after.drama] == [23, 4]
    assert (before.total, after.total, after.dice) == (10, 37, before.dice)
    assert Throw.model_validate_json(after.model_dump_json()) == after


def test_random_dice_show_every_face_and_no_other():
    source = RandomDice(Random(7))
    assert {source.roll(10) for _ in range(300)} == set(range(1, 11))
    assert {source.roll_fate() for _ in range(100)} == {-1, 0, 1}


@pytest.mark.rule("dice.physical")
@pytest.mark.parametrize(
    ("text", "faces"),
    [
        ("10,4,8", [10, 4, 8]),
        (" 10+4 8, 5 ", [10, 4, 8, 5]),
        ("+ - 0 +", [1, -1, 0, 1]),
        ("+−0+", [1, -1, 0, 1]),
        ("+1, -1, 0, 1", [1, -1, 0, 1]),
        ("", []),
    ],
)
def test_faces_as_people_type_them(text, faces):
    assert parse_faces(text) == faces


@pytest.mark.rule("dice.physical")
def test_a_zero_is_a_ten_on_a_d10_and_a_blank_on_a_fate_die():
    assert thrown("2k2", "0+4 8").total == 22
    assert thrown("4dF", "0 0 0 0").total == 0


@pytest.mark.rule("dice.physical")
@pytest.mark.parametrize(
    ("text", "faces", "message"),
    [
        ("3k2", "4 5", "Too few faces.*3k2 takes 3 faces"),
        ("3k2", "4 5 10", "Too few faces.*after each 10"),
        ("4dF", "+ +", "another Fate die"),
        ("3k2", "4 5 6 7", "takes 3, not 4"),
        ("1d10k1", "10 4", "takes 1, not 2"),
        ("3k2", "4 11 6", "1 to 10, not 11"),
        ("3k2", "4 -1 6", "1 to 10, not -1"),
        ("2d6", "7 1", "1 to 6, not 7"),
        ("2d6", "0 1", "1 to 6, not 0"),
        ("4dF", "1 2 0 0", "not 2"),
        ("3k2", "4 five 6", "'five'"),
        ("3k2", "4 ² 6", "'²'"),
        pytest.param("3k2", "9" * 5000, "at most 1000 characters", id="too long"),
    ],
)
def test_faces_that_do_not_fit_the_roll_are_refused(text, faces, message):
    with pytest.raises(Refusal, match=message) as refused:
        thrown(text, faces)
    assert refused.value.rule == "dice.physical"
