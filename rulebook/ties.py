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
        suit = {"like": "cups", "dislike": "swords"}.get(rating, rating)
        return replace(self, **{suit: value})

    def plus(self, rating: Rating, amount: int) -> "Ratings":
        return self.with_rating(rating, self.of(rating) + amount)
