import pytest

from rulebook.clock import Clock
from rulebook.repartee.bars import bars
from rulebook.ties import Ratings
from tests.rulebook.repartee.scenes import FEELINGS, NOW, SCALES, SUITS, doing, mark, scene

rule = pytest.mark.rule


@rule("repartee.inquire-result")
@rule("repartee.charm-failure")
@rule("repartee.intimidate-result")
@rule("repartee.taunt")
@rule("repartee.acquaint")
@rule("repartee.befriend")
@pytest.mark.parametrize("scale", SCALES)
@pytest.mark.parametrize(
    ("attempt", "memory", "outlasts"),
    [
        (
            doing("inquire", topics="THE SHIP, x"),
            mark("closed-to-inquiry", "day", topic="the ship"),
            "story",
        ),
        (doing("charm", topics="Pay"), mark("closed-to-charm", "act", topic="pay"), "scene"),
        (doing("intimidate"), mark("defiant", "scene"), "day"),
        (doing("taunt", use_wits=True), mark("wits-used", "scene"), "day"),
        (doing("acquaint"), mark("introduced", "scene"), "day"),
        (doing("befriend"), mark("befriended", "act"), "scene"),
        (doing("befriend"), mark("befriendings", "act", amount=3), "scene"),
        (doing("befriend"), mark("hostile", "act"), "scene"),
    ],
)
def test_open_bars_end_with_the_clock(scale, attempt, memory, outlasts):
    def found(now):
        return [bar.hidden for bar in bars(attempt, scene(scale, marks=(memory,), now=now))]

    assert found(NOW) == found(NOW.advance(outlasts)) == [False]
    assert found(NOW.advance(memory.lasts)) == []


@pytest.mark.parametrize(
    ("attempt", "memory"),
    [
        (doing("inquire", topics="a, b"), mark("closed-to-inquiry", "day", topic="c")),
        (doing("inquire", topics="a, b"), mark("closed-to-charm", "act", topic="a")),
        (doing("intimidate", stakes_raised=True), mark("defiant", "scene")),
        (doing("taunt"), mark("wits-used", "scene")),
        (doing("befriend"), mark("befriendings", "act", amount=2)),
    ],
)
def test_what_is_not_barred(attempt, memory):
    assert bars(attempt, scene(marks=(memory,))) == []


@rule("repartee.befriend-bars")
@rule("repartee.inquire")
@rule("repartee.charm")
@pytest.mark.parametrize(
    ("action", "tie", "on_suits", "on_feelings"),
    [
        ("inquire", (0, 5, 5, 0), 1, 1),
        ("inquire", (1, 0, 0, 9), 0, 0),
        ("charm", (0, 0, 0, 0), 1, 1),
        ("charm", (1, 0, 0, 0), 0, 0),
        ("acquaint", (0, 3, 3, 3), 0, 0),
        ("acquaint", (1, 0, 0, 0), 1, 1),
        ("befriend", (1, 2, 1, 2), 0, 0),
        ("befriend", (1, 2, 1, 3), 1, 1),
        ("befriend", (5, 2, 5, 0), 0, 0),
        ("befriend", (5, 3, 5, 0), 1, 0),
        ("befriend", (5, 0, 5, 1), 0, 1),
    ],
)
def test_bars_that_read_the_tie_are_hidden(action, tie, on_suits, on_feelings):
    for scale, count in ((SUITS, on_suits), (FEELINGS, on_feelings)):
        found = bars(doing(action, "socializing"), scene(scale, tie))
        assert [bar.hidden for bar in found] == [True] * count


@rule("repartee.befriend-bars")
def test_befriend_reads_the_act_that_it_is_for():
    later = Clock(act=2)
    at = scene(marks=(mark("soured", "act"),), now=later, act=NOW)
    assert [bar.hidden for bar in bars(doing("befriend", unkind=True), at)] == [True, False]
    since = mark("hostile", "act").model_copy(update={"began": later})
    assert bars(doing("befriend"), scene(marks=(since,), now=later, act=NOW)) == []


@rule("repartee.introduction")
@pytest.mark.parametrize(("cups", "knows", "count"), [(1, True, 0), (0, True, 1), (1, False, 1)])
def test_a_go_between_knows_both(cups, knows, count):
    at = scene(go_between=Ratings(cups), go_between_knows_them=knows)
    assert len(bars(doing("acquaint"), at)) == count
