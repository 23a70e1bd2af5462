from typing import Literal, get_args

Trait = Literal["brawn", "finesse", "wits", "resolve", "panache"]
TRAITS: tuple[Trait, ...] = get_args(Trait)

STARTING_TRAIT = 1
# Five is the usual top; Advantages and potions reach past it.
USUAL_TOP_RANK = 5
MAX_TRAIT = 7
MAX_KNACK = 6
# Three at creation, and one more by an Advantage.
MAX_BACKGROUND = 4
