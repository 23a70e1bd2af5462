"""Making potions and poisons, and taking them."""

from rulebook.brewing.attempts import (
    Attempt,
    Brew,
    Dose,
    brewing_mastery,
    known_recipes,
    plan,
    retry_cost,
)
from rulebook.brewing.doses import Resistance, Taking, how_taken, take

__all__ = [
    "Attempt",
    "Brew",
    "Dose",
    "Resistance",
    "Taking",
    "brewing_mastery",
    "how_taken",
    "known_recipes",
    "plan",
    "retry_cost",
    "take",
]
