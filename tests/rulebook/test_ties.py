import pytest

from rulebook.ties import SUITS, Ratings

TIE = Ratings(cups=5, coins=6, staves=2, swords=1)


@pytest.mark.rule("intrigue.ties")
@pytest.mark.parametrize(("amount", "cups"), [(4, 9), (5, 10), (6, 10), (-4, 1), (-5, 0), (-6, 0)])
def test_a_change_stops_at_either_end(amount, cups):
    assert TIE.plus("cups", amount) == Ratings(cups, 6, 2, 1)


@pytest.mark.rule("intrigue.scales")
def test_on_the_scale_of_feelings_coins_and_staves_both_read_useful():
    assert [TIE.read(suit, "suits") for suit in SUITS] == [5, 6, 2, 1]
    assert [TIE.read(suit, "like-dislike-useful") for suit in SUITS] == [5, 6, 6, 1]


@pytest.mark.rule("intrigue.scales")
@pytest.mark.parametrize(("useful", "coins"), [(5, 5), (6, 6), (7, 6)])
def test_setting_useful_sets_staves_and_only_lowers_coins(useful, coins):
    assert TIE.with_rating("useful", useful) == Ratings(5, coins, useful, 1)


@pytest.mark.rule("intrigue.scales")
def test_adding_to_useful_starts_from_the_higher_suit():
    assert TIE.plus("useful", 1) == Ratings(5, 6, 7, 1)
