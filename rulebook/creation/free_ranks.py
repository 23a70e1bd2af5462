"""Placing free ranks where they save most, so that the order of choices never matters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rulebook.creation.holdings import Holdings
from rulebook.heroes.makeup import blood_terms


@dataclass(frozen=True)
class Grant:
    """Free ranks to spread over some knacks, or with `in_one` to bring just one up to that rank."""

    key: str
    name: str
    rule: str
    ranks: int
    knacks: Sequence[str]
    in_one: bool = False


@dataclass(frozen=True)
class Placement:
    final: dict[str, int]
    free: dict[str, int]
    unplaced: list[tuple[Grant, int]]


def grants_of(holdings: Holdings) -> list[Grant]:
    build, catalogue, options = holdings.build, holdings.catalogue, holdings.options
    grants = [
        Grant(skill.key, skill.name, "creation.skills", options.trade_rank, skill.basic, True)
        for skill in holdings.skills
        if skill.one_trade
    ]
    for school in holdings.schools:
        ranks = options.school_ranks + (0 if school.guild else options.guildless_ranks)
        own = catalogue.knacks_of(school)
        grants.append(Grant(school.key, school.name, "creation.school", ranks, own))
        if 0 < len(build.tricks) == school.tricks - 1:
            others = [
                k for k, v in catalogue.knacks.items() if v.group == "school" and k not in own
            ]
            name = f"{school.name}, in place of a Trick,"
            grants.append(Grant(f"{school.key}-trick", name, "creation.rogers", 1, others, True))
    ranks = blood_terms(build.blood, options).ranks
    grants += [
        Grant(style.key, style.name, "creation.sorcery", ranks, catalogue.knacks_of(style))
        for style in holdings.styles
    ]
    return grants


def place(holdings: Holdings, grants: Sequence[Grant], listed: Mapping[str, int]) -> Placement:
    known = holdings.catalogue.knacks
    free = {
        key: 1 for one in holdings.skills if not one.one_trade for key in one.basic if key in known
    }
    final = free | {key: rank for key, rank in listed.items() if rank and key in known}
    unplaced = []
    for grant in grants:
        ranked = [key for key in grant.knacks if key in final]
        placer = _in_one if grant.in_one else _spread
        if left := placer(holdings, grant.ranks, ranked, final, free):
            unplaced.append((grant, left))
    return Placement(final, free, unplaced)


def cost(holdings: Holdings, knack: str, free: int, final: int) -> int:
    return sum(holdings.rank_price(knack, rank + 1) for rank in range(free, final))


def _spread(
    holdings: Holdings, ranks: int, knacks: list[str], final: dict[str, int], free: dict[str, int]
) -> int:
    for key in sorted(knacks, key=lambda key: (-holdings.rank_price(key, 1), key)):
        if covered := min(ranks, final[key] - free.get(key, 0)):
            free[key] = free.get(key, 0) + covered
            ranks -= covered
    return ranks


def _in_one(
    holdings: Holdings, ranks: int, knacks: list[str], final: dict[str, int], free: dict[str, int]
) -> int:
    def saving(key: str) -> int:
        return cost(holdings, key, free.get(key, 0), min(ranks, final[key]))

    wanted = sorted(key for key in knacks if min(ranks, final[key]) > free.get(key, 0))
    if not wanted:
        return ranks
    key = max(wanted, key=saving)
    free[key] = min(ranks, final[key])
    return ranks - free[key]
