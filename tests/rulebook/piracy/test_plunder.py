from fractions import Fraction
from itertools import product

import pytest

from rulebook.fate.ladder import shift_odds
from rulebook.piracy import money, trade
from rulebook.piracy.division import Bill, Sharer, reckon, worst
from rulebook.piracy.money import Fortune
from rulebook.refusal import Refusal

ANNE = Sharer(id="anne", name="Anne", coins=1)


def bill(price, **more):
    return Bill(id=f"bill-{price}", name="Work", price=price, **more)


@pytest.mark.rule("plunder.sell")
@pytest.mark.rule("plunder.buy")
@pytest.mark.parametrize(
    ("shifts", "sells_for", "costs"),
    [(9, 4, 1), (3, 4, 1), (2, 3, 2), (1, 3, 2), (0, 3, 2), (-1, 2, 3), (-2, 2, 3)],
)
def test_the_price_table_for_a_value_of_three(shifts, sells_for, costs):
    assert trade.sale(shifts, 3, stolen=False) == ("sold", sells_for)
    assert trade.sale(shifts, 3, stolen=True) == ("sold", sells_for)
    assert trade.purchase(shifts, 3) == ("offered", costs)


@pytest.mark.parametrize("shifts", [-3, -9])
def test_the_last_row_of_the_price_table(shifts):
    assert trade.sale(shifts, 3, stolen=False) == ("no-buyer", None)
    assert trade.sale(shifts, 3, stolen=True) == ("ambush", None)
    assert trade.purchase(shifts, 3) == ("offered", 4)


def test_no_price_falls_below_nothing():
    assert trade.sale(-1, 0, stolen=False).price == 0
    assert trade.sale(3, 0, stolen=False).price == 1
    assert [trade.purchase(3, value).price for value in range(4)] == [0, 0, 0, 1]


@pytest.mark.rule("plunder.cargo")
def test_a_port_may_call_all_cargo_stolen_or_none():
    laws = product(("usual", "all-stolen", "none-stolen"), (False, True))
    counted = [trade.counts_as_stolen(stolen, law) for law, stolen in laws]
    assert counted == [False, True, True, True, False, False]


def test_the_odds_of_a_sale_agree_with_counting_every_throw():
    leads = [1 + sum(dice[:4]) - sum(dice[4:]) for dice in product((-1, 0, 1), repeat=8)]

    def chance(least, most):
        return Fraction(sum(least <= lead <= most for lead in leads), 3**8)

    odds = trade.odds_of_terms(shift_odds(1, opposed=True), 2, selling=True, stolen=True)
    assert list(odds.items()) == [
        (("sold", 3), chance(3, 9)),
        (("sold", 2), chance(0, 2)),
        (("sold", 1), chance(-2, -1)),
        (("ambush", None), chance(-9, -3)),
    ]


@pytest.mark.rule("plunder.wealth")
@pytest.mark.parametrize(
    ("share", "coins", "wealth"), [(5, 3, 1), (2, 10, 0), (3, 1, 1), (12, 10, 1), (13, 1, 2)]
)
def test_income_beyond_ten_coins_becomes_wealth(share, coins, wealth):
    assert Fortune(8).earning(share) == Fortune(coins, wealth)


def test_only_a_full_track_is_exchanged():
    assert Fortune(10, 1).exchanged() == Fortune(0, 2)
    assert Fortune(0).earning(0) == Fortune(0)
    with pytest.raises(Refusal, match="takes 10 Coins, not 9"):
        Fortune(9).exchanged()


@pytest.mark.rule("plunder.treasure")
def test_the_pot_takes_exactly_ten():
    assert (money.fills_the_pot(7, 2), money.fills_the_pot(7, 3)) == (False, True)
    with pytest.raises(Refusal, match="only 3 more Coins"):
        money.fills_the_pot(7, 4)


@pytest.mark.rule("plunder.divide")
def test_seven_treasure_with_an_injured_crew_and_one_repair():
    landed = Sharer(id="mary", name="Mary", coins=1, assets=2)
    plan = reckon(7, [ANNE, landed], casualties="injured", repairs=[bill(1)], mutinous=True)
    assert [share.gain for share in plan.shares] == [4, 6]
    assert not plan.mutinous


def test_the_first_two_steps_take_what_there_is():
    plan = reckon(2, [ANNE], casualties=worst("injured", "decimated", ""))
    assert (plan.resupply.paid, plan.compensation.due, plan.compensation.paid) == (1, 2, 1)
    assert reckon(0, [ANNE]).resupply.paid == 0


def test_what_cannot_be_paid_in_full_is_skipped_and_repairs_come_first():
    repairs = [bill(5), bill(2), bill(1, chosen=False)]
    plan = reckon(5, [ANNE], repairs=repairs, upgrades=[bill(3), bill(2)])
    assert [each.paid for each in plan.repairs + plan.upgrades] == [False, True, False, False, True]
    assert plan.left == 0


def test_assets_that_cannot_be_collected_pay_nothing():
    landed = Sharer(id="mary", name="Mary", coins=1, assets=2, collects=False)
    assert reckon(3, [landed]).shares[0].gain == 2


@pytest.mark.rule("plunder.mutiny")
@pytest.mark.parametrize(
    ("left", "if_content", "if_mutinous"), [(0, True, True), (1, False, True), (2, False, False)]
)
def test_mutiny(left, if_content, if_mutinous):
    assert reckon(1 + left, [ANNE]).mutinous == if_content
    assert reckon(1 + left, [ANNE], mutinous=True).mutinous == if_mutinous
