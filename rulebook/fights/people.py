"""What a fight reads from sheets, afresh at each step, and what it writes back."""

from dataclasses import dataclass, field
from typing import Literal

from rulebook.dice import Ask
from rulebook.heroes import Effect, Hero


@dataclass
class Person:
    """`name` is empty for an NPC whom not everyone knows, and `hero.name` is then a secret."""

    id: str
    name: str
    hero: Hero
    # Those in force. Their bearer does not know of the hidden ones.
    effects: tuple[Effect, ...] = ()
    hidden_effects: tuple[Effect, ...] = ()
    flesh_wounds: int = 0
    drama_dice: int = 0
    luck_dice: int = 0
    ask: Ask = "never"

    @property
    def is_hero(self) -> bool:
        return self.hero.role == "hero"


@dataclass
class Company:
    """Everyone in a fight who has a sheet. One whose sheet is gone is missing from it."""

    people: dict[str, Person] = field(default_factory=dict)
    gm_drama_dice: int = 0

    def drama_dice(self, person: Person) -> int:
        return person.drama_dice if person.is_hero else self.gm_drama_dice


@dataclass(frozen=True)
class SheetChange:
    person: str
    what: Literal["drama_die", "luck_die", "flesh_wounds", "dramatic_wounds"]
    amount: int
    reason: str
    rule: str
