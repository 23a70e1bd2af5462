"""What one character feels about another."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

Suit = Literal["cups", "coins", "staves", "swords"]
Feeling = Literal["like", "dislike", "useful"]
Rating = Suit | Feeling
Scale = Literal["suits", "like-dislike-useful"]

SUITS: tuple[Suit, ...] = get_args(Suit)
FEELINGS: tuple[Feeling, ...] = get_args(Feeling)
FEELING_OF: dict[Suit, Feeling] = {
    "cups": "like",
    "coins": "useful",
    "staves": "useful",
    "swords": "dislike",
}
# The suit that setting a feeling sets.
SUIT_OF: dict[Rating, Suit] = {"like": "cups", "dislike": "swords", "useful": "staves"}
MAX_RATING = 10


def readings(scale: Scale) -> tuple[tuple[Rating, ...], tuple[Rating, ...]]:
    """The ratings that are set on this scale, and those that are shown beside them."""
    return (SUITS, FEELINGS) if scale == "suits" else (FEELINGS, SUITS)


@dataclass(frozen=True, slots=True)
class Ratings:
    cups: int = 0
    coins: int = 0
    staves: int = 0
    swords: int = 0

    @property
    def like(self) -> int:
        return self.cups

    @property
    def dislike(self) -> int:
        return self.swords

    @property
    def useful(self) -> int:
        return max(self.coins, self.staves)

    def of(self, rating: Rating) -> int:
        value: int = getattr(self, rating)
        return value

    def read(self, suit: Suit, scale: Scale) -> int:
        """What a rule that names this suit reads, on the campaign's scale."""
        if scale == "like-dislike-useful" and suit in ("coins", "staves"):
            return self.useful
        return self.of(suit)

    def with_rating(self, rating: Rating, value: int) -> "Ratings":
        value = max(0, min(MAX_RATING, value))
        if rating == "useful":
            return replace(self, staves=value, coins=min(self.coins, value))
        return replace(self, **{str(SUIT_OF.get(rating, rating)): value})

    def plus(self, rating: Rating, amount: int) -> "Ratings":
        return self.with_rating(rating, self.of(rating) + amount)


def moved(before: Ratings, after: Ratings, scale: Scale) -> list[Rating]:
    """The scale's ratings that differ or, if none shows the change, those beside them."""
    own, beside = (
        [one for one in each if before.of(one) != after.of(one)] for each in readings(scale)
    )
    return own or beside
