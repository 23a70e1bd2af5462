"""From the ranks on a sheet to dice and TNs."""

from rulebook.dice.modifier import Modifier
from rulebook.dice.pool import Pool

# What an NPC has when nobody has written it down.
NPC_TRAIT = 2
NPC_KNACK_RANK = 1

UNSKILLED_PENALTY = 5
CONTEST_TN_PER_RANK = 5


def trait_and_knack(
    trait_name: str, trait_rank: int, knack_name: str = "", knack_rank: int = 0
) -> tuple[Pool, tuple[Modifier, ...]]:
    """The base pool, and the modifiers that `dice.unskilled` brings with it."""
    rule = "dice.unskilled"
    modifiers = []
    if trait_rank > 0:
        pool = Pool(rolled=trait_rank + max(0, knack_rank), kept=trait_rank)
    else:
        pool = Pool(rolled=1, kept=1, explodes=False, ten_is_zero=True)
        label = f"{trait_name.capitalize()} at 0: one die, and a 10 counts as 0"
        modifiers.append(Modifier(label=label, rule=rule, stops_explosions=True))
    if knack_name and knack_rank <= 0:
        label = f"Unskilled in {knack_name}"
        modifiers.append(
            Modifier(label=label, rule=rule, tn=UNSKILLED_PENALTY, stops_explosions=True)
        )
    return pool, tuple(modifiers)


def contest_tn(other_trait_rank: int) -> int:
    """A side's usual TN in a contest. Even a Trait of 0 must be beaten on 5."""
    return CONTEST_TN_PER_RANK * max(1, other_trait_rank)
