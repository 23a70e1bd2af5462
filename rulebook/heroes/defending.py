"""Passive and Active Defense, under the house rules."""

from collections.abc import Collection, Sequence

from pydantic import BaseModel

from rulebook.catalogue import Catalogue, Circumstance
from rulebook.catalogue.boost import holds
from rulebook.dice import Modifier, Side, trait_and_knack
from rulebook.heroes.effects import Effect
from rulebook.heroes.hero import Hero
from rulebook.heroes.modifiers import modifiers_for
from rulebook.heroes.ranks import knack_rank, trait_rank
from rulebook.heroes.working import Worked, worked

RULE = "combat.defense-knack"
ALWAYS_SERVES = "footwork"
PASSIVE_BASE = 10
PASSIVE_PER_RANK = 5
ACTIVE_DEFENSE = Modifier(
    label="Active Defense counts Wits one higher", rule=RULE, rolled=1, kept=1
)
# From this many armor points: the bonus to Passive Defense, and kept damage dice removed.
ARMOR_CHART = ((19, 10, 2), (13, 5, 2), (7, 5, 1), (1, 0, 1), (0, 0, 0))


class Armor(BaseModel, frozen=True):
    points: Worked
    passive_defense: int
    kept_dice_removed: int


class Defense(BaseModel, frozen=True):
    """`active` has no TN yet: that is the attack's total."""

    knack: str
    name: str
    rank: int
    passive: Worked
    active: Side


def armor(hero: Hero, catalogue: Catalogue) -> Armor:
    points = Worked(terms=())
    for piece in filter(None, map(catalogue.pieces.get, hero.pieces)):
        points = points.plus(piece.name, piece.armor, "combat.dracheneisen")
    bonus, dice = next(row[1:] for row in ARMOR_CHART if points.value >= row[0])
    return Armor(points=points, passive_defense=bonus, kept_dice_removed=dice)


def defenses(
    hero: Hero,
    catalogue: Catalogue,
    effects: Sequence[Effect] = (),
    *,
    circumstances: Collection[Circumstance] = (),
) -> list[Defense]:
    """Footwork and each defense knack that the Hero has, the best first."""
    known = [key for key in hero.knacks if hero.knack(key) and key in catalogue.knacks]
    keys = {ALWAYS_SERVES, *(key for key in known if catalogue.knacks[key].defense)}
    found = [defense(hero, key, catalogue, effects, circumstances=circumstances) for key in keys]
    return sorted(found, key=lambda one: (-one.rank, one.name))


def defense(
    hero: Hero,
    key: str,
    catalogue: Catalogue,
    effects: Sequence[Effect] = (),
    *,
    circumstances: Collection[Circumstance] = (),
) -> Defense:
    name, rank = catalogue.name("knack", key), knack_rank(hero, key, effects).value
    passive = worked("Base", PASSIVE_BASE, RULE)
    passive = passive.plus(f"{name} {rank} × {PASSIVE_PER_RANK}", PASSIVE_PER_RANK * rank, RULE)
    for school in hero.known_schools(catalogue):
        if school.passive_defense and holds(school.boost_when, circumstances):
            rule = "creation.rogers" if school.tricks else "creation.school"
            passive = passive.plus(school.name, school.passive_defense, rule)
    worn = armor(hero, catalogue).passive_defense
    passive = passive.plus("Dracheneisen", worn, "combat.dracheneisen")

    wits = trait_rank(hero, "wits", effects).value
    pool, unskilled = trait_and_knack("wits", wits + 1, name, rank)
    brought = modifiers_for(
        hero, "wits", key, "active_defense", catalogue, effects, circumstances=circumstances
    )
    base = pool.model_copy(update={"rolled": pool.rolled - 1, "kept": pool.kept - 1})
    active = Side(base=base, modifiers=(ACTIVE_DEFENSE, *unskilled, *brought))
    return Defense(knack=key, name=name, rank=rank, passive=passive, active=active)
