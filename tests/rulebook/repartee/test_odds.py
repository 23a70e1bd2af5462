import icepool
import pytest

from rulebook.dice import Check, Pool, Side
from rulebook.repartee.odds import outcomes


def totals(rolled, kept, bonus, explodes):
    die = icepool.d10.explode(depth=7) if explodes else icepool.d10
    return die.highest(rolled, kept) + bonus


@pytest.mark.rule("repartee.contest")
@pytest.mark.parametrize(
    ("hero", "tn", "npc", "their_tn"),
    [
        ((5, 2, 2, True), 10, (3, 2, 0, True), 20),
        ((4, 3, -3, True), 25, (4, 2, 4, True), 10),
        ((2, 2, 0, False), 15, (3, 1, 0, True), 5),
        ((3, 2, 7, True), 0, (2, 2, 0, False), 25),
    ],
)
def test_the_four_outcomes_agree_with_icepool(hero, tn, npc, their_tn):
    def falls(ours, theirs):
        if ours >= tn and theirs >= their_tn:
            return "both_hero_wins" if ours > theirs else "both_npc_wins"
        return "only_hero" if ours >= tn else "only_npc" if theirs >= their_tn else "neither"

    def side(rolled, kept, bonus, explodes, tn):
        return Side(base=Pool(rolled=rolled, kept=kept, bonus=bonus, explodes=explodes), tn=tn)

    expected = icepool.map(falls, totals(*hero), totals(*npc))
    found = outcomes(Check(sides=(side(*hero, tn), side(*npc, their_tn))))
    for name in ("only_hero", "only_npc", "both_hero_wins", "both_npc_wins", "neither"):
        assert getattr(found, name) == pytest.approx(float(expected.probability(name)), abs=1e-6)
    assert found.only_hero + found.only_npc + found.both + found.neither == pytest.approx(1)
