"""What makes a draft illegal, Large Purchases aside."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from rulebook.catalogue import KIND_NAMES, Advantage
from rulebook.creation.findings import Finding, Step, finding
from rulebook.creation.holdings import Holdings
from rulebook.creation.pools import PointPool, free_backgrounds
from rulebook.creation.prices import PoolKey
from rulebook.dice.wording import counted
from rulebook.heroes import makeup
from rulebook.heroes.makeup import TakenAdvantage
from rulebook.names import fold

HUBRISES_OFFERED = 2
_POOL_STEPS: dict[PoolKey, Step] = {
    "traits": "traits",
    "large": "large",
    "skills": "skills",
    "advanced": "skills",
    "advantages": "advantages",
    "backgrounds": "backgrounds",
}


def overspending(pools: dict[PoolKey, PointPool]) -> Iterator[Finding]:
    if (short := -pools["free"].left) <= 0:
        return
    drawing = sorted(
        (pool for pool in pools.values() if pool.from_free), key=lambda pool: -pool.from_free
    )
    message = f"The Free pool is overspent by {counted(short, 'point')}."
    if drawing:
        drawn = ", ".join(f"{pool.name} {pool.from_free}" for pool in drawing)
        message += f" Other pools draw on it: {drawn}."
    yield finding("pools", "free", _POOL_STEPS[drawing[0].key] if drawing else "arcana", message)


def unknown_or_banned(holdings: Holdings, name_of: Callable[[str, str], str]) -> Iterator[Finding]:
    build, catalogue = holdings.build, holdings.catalogue
    named: list[tuple[str, Iterable[str], str, Step]] = [
        ("nation", [build.nation], "nation", "nation"),
        ("school", (*build.schools, *build.initiations), "school", "large"),
        ("trick", build.tricks, "rogers", "large"),
        ("style", build.styles, "sorcery", "large"),
        ("piece", build.pieces, "dracheneisen", "large"),
        ("skill", build.skills, "skills", "skills"),
        ("knack", [key for key, rank in build.knacks.items() if rank], "knacks", "skills"),
        ("advantage", [taken.key for taken in build.advantages], "advantages", "advantages"),
        ("language", build.languages, "languages", "advantages"),
        ("background", build.backgrounds, "backgrounds", "backgrounds"),
        ("arcanum", (build.virtue, *build.hubrises), "arcana", "arcana"),
    ]
    for kind, keys, rule, step in named:
        table = catalogue.of(kind)
        for key in sorted(set(keys) - {""}):
            if key not in table:
                name = name_of(kind, key)
                message = f'There is no {KIND_NAMES[kind]} "{name}" in this campaign. Remove it.'
                yield finding(rule, f"unknown:{key}", step, message)
            elif table[key].banned:
                message = f"{table[key].name} is not allowed in this campaign. Remove it."
                yield finding(rule, f"banned:{key}", step, message)


def nation_and_traits(holdings: Holdings, veteran: bool) -> Iterator[Finding]:
    build, options = holdings.build, holdings.options
    if not build.nation:
        yield finding("nation", "missing", "nation", "Choose a nation.")
    for trait, rank in holdings.traits().items():
        name, cap = trait.capitalize(), holdings.trait_cap(trait)
        if veteran:
            cap = makeup.trait_cap_in_play(build, trait, holdings.catalogue, options)
        if rank > cap:
            message = f"{name} is {rank}, which is {rank - cap} over the limit of {cap}."
            yield finding("traits", f"cap:{trait}", "traits", message)
        if (listed := build.traits.get(trait, rank)) < rank and not veteran:
            message = f"{name} is {listed}, but this Hero starts with {rank} for free."
            yield finding("traits", f"floor:{trait}", "traits", message)


def skills_and_knacks(holdings: Holdings, veteran: bool) -> Iterator[Finding]:
    build, catalogue, options = holdings.build, holdings.catalogue, holdings.options
    for skill in holdings.skills:
        for key in skill.needs:
            if not build.has_advantage(key) and key not in holdings.granted_advantages:
                message = f"{skill.name} needs {catalogue.name('advantage', key)}."
                yield finding("skills", f"needs:{skill.key}:{key}", "skills", message)
    for key in sorted(build.knacks.keys() & catalogue.knacks.keys()):
        name, rank, cap = catalogue.knacks[key].name, build.knacks[key], options.knack_cap
        sorcery = key in catalogue.sorcery_knacks
        if veteran or sorcery:
            in_play = makeup.knack_cap_in_play(build, key, catalogue, options)
            cap = in_play if veteran else min(cap, in_play)
        if rank > cap:
            message = f"{name} is {rank}, which is {rank - cap} over the limit of {cap}."
            yield finding("knacks", f"cap:{key}", "skills", message)
        if rank and sorcery and holdings.kind(key) == "stray":
            message = f"{name} is a sorcery knack, and this Hero lacks its style."
            yield finding("stray-knacks", f"sorcery:{key}", "skills", message)


def backgrounds(holdings: Holdings) -> Iterator[Finding]:
    options, given = holdings.options, free_backgrounds(holdings)
    bought = {key: rank for key, rank in holdings.build.backgrounds.items() if key not in given}
    if (over := len(bought) - options.most_backgrounds) > 0:
        message = (
            f"There are {len(bought)} Backgrounds, which is {over} over "
            f"the limit of {options.most_backgrounds}."
        )
        yield finding("backgrounds", "count", "backgrounds", message)
    for key, rating in sorted(bought.items()):
        if not 1 <= rating <= options.background_cap:
            name = holdings.catalogue.name("background", key)
            message = f"{name} is rated {rating}. Ratings run from 1 to {options.background_cap}."
            yield finding("backgrounds", f"rating:{key}", "backgrounds", message)


def advantages(holdings: Holdings, veteran: bool) -> Iterator[Finding]:
    build, catalogue = holdings.build, holdings.catalogue
    counts = Counter(taken.key for taken in build.advantages)
    clashes = set()
    for taken, entry in holdings.advantages:
        rule = "reputation" if entry.key == "reputation" else "advantages"
        for what, message in _advantage_faults(holdings, taken, entry, veteran):
            yield finding(rule, f"{what}:{entry.key}", "advantages", message)
        if counts[entry.key] > 1 and not entry.repeatable:
            message = f"{entry.name} is taken {counts[entry.key]} times, and can be taken once."
            yield finding(rule, f"twice:{entry.key}", "advantages", message)
        age, middle = build.age, holdings.options.middle_age
        if entry.needs_middle_age and age is not None and age < middle:
            message = f"{entry.name} needs an age of {middle}, and this Hero is {age}."
            yield finding("age", f"young:{entry.key}", "finish", message)
        clashes |= {tuple(sorted((entry.key, key))) for key in entry.excludes if key in counts}
    for pair in sorted(clashes):
        names = " and ".join(catalogue.name("advantage", key) for key in pair)
        message = f"{names} cannot go together. Remove one."
        yield finding("advantages", f"clash:{':'.join(pair)}", "advantages", message)


def _advantage_faults(
    holdings: Holdings, taken: TakenAdvantage, entry: Advantage, veteran: bool
) -> Iterator[tuple[str, str]]:
    name = entry.name
    if entry.availability == "removed":
        yield "removed", f"{name} is not available under the house rules."
    if entry.availability == "later" and not veteran:
        yield "later", f"{name} cannot be taken at creation."
    if entry.nations and holdings.build.nation not in entry.nations:
        nations = " or ".join(holdings.catalogue.name("nation", key) for key in entry.nations)
        yield "nation", f"{name} is only for Heroes of {nations}."
    numbers = entry.level_numbers
    if len(numbers) > 1 and taken.level and taken.level not in numbers:
        yield "level", f"{name} has no level {taken.level}, only {', '.join(map(str, numbers))}."
    if entry.needs_reason and not taken.note.strip():
        yield "reason", f"{name} needs a written reason."
    for word in entry.barred_words:
        if fold(word) in fold(taken.note):
            yield "barred", f"{name} can never be of {word} make."


def arcana(holdings: Holdings, veteran: bool) -> Iterator[Finding]:
    build = holdings.build
    for side, keys in (("virtue", [build.virtue]), ("hubris", list(build.hubrises))):
        for entry in filter(None, map(holdings.catalogue.arcana.get, keys)):
            if entry.side != side:
                message = f"{entry.name} is a {entry.side.capitalize()}, not a {side.capitalize()}."
                yield finding("arcana", f"side:{entry.key}", "arcana", message)
    if veteran:
        return
    ways = bool(build.virtue) + bool(build.hubrises) + build.spread
    if ways != 1:
        message = (
            f"Choose {'just ' if ways else ''}one: a Virtue, two Hubrises or a Destiny Spread."
        )
        yield finding("arcana", "several" if ways else "missing", "arcana", message)
    elif build.hubrises and len(build.hubrises) != HUBRISES_OFFERED:
        message = f"Choose two Hubrises, not {len(build.hubrises)}. The GM keeps one."
        yield finding("arcana", "hubrises", "arcana", message)
