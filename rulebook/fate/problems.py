"""Everything that is wrong with a new character, at once."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rulebook.dice.wording import counted, signed
from rulebook.fate.character import ASPECTS, FREE_STUNTS, INFLUENCE, REFRESH, RIFLE_SKILL, Build

PYRAMID = {4: 1, 3: 2, 2: 3, 1: 4}
LEAST_REFRESH = 1
MOST_STUNT_BONUS = 2
_RIFLE_NEEDS = 2


@dataclass(frozen=True)
class Problem:
    text: str
    rule: str


def problems_of(build: Build) -> list[Problem]:
    checks = (_aspects, _pyramid, stunt_problems, extra_problems, language_problems)
    return [problem for check in checks for problem in check(build)]


def _aspects(build: Build) -> Iterator[Problem]:
    if missing := [label for slot, label in ASPECTS.items() if not getattr(build, slot)]:
        yield Problem(f"Aspects still to write: {', '.join(missing)}.", "fate.aspects")


def _pyramid(build: Build) -> Iterator[Problem]:
    held = Counter(rating for rating in build.skills.values() if rating)
    for rating in sorted(held.keys() | PYRAMID.keys(), reverse=True):
        if held[rating] != (wanted := PYRAMID.get(rating, 0)):
            text = f"The pyramid takes {counted(wanted, 'Skill')} at {signed(rating)}"
            yield Problem(f"{text}, and has {held[rating]}.", "fate.skills")


def stunt_problems(build: Build) -> Iterator[Problem]:
    if len(build.stunts) < FREE_STUNTS:
        left = counted(FREE_STUNTS - len(build.stunts), "Stunt")
        yield Problem(f"{left} still to write.", "fate.skills")
    for stunt in build.stunts:
        if stunt.bonus > MOST_STUNT_BONUS:
            text = f"“{stunt.name}” gives +{stunt.bonus}, and a Stunt gives +{MOST_STUNT_BONUS}"
            yield Problem(f"{text} at most.", "fate.skills")
    if build.refresh < LEAST_REFRESH:
        most = REFRESH + build.major_milestones - LEAST_REFRESH
        text = f"Extras and further Stunts cost {build.refresh_spent} Refresh"
        yield Problem(f"{text}, and only {most} may be spent.", "fate.aspects")


def extra_problems(build: Build) -> Iterator[Problem]:
    if build.long_rifle and build.rating(RIFLE_SKILL) < _RIFLE_NEEDS:
        yield Problem(f"The long rifle needs {RIFLE_SKILL} +{_RIFLE_NEEDS}.", "fate.extras")
    if build.magician and not build.magical_concept:
        yield Problem("A Magician needs a High Concept with a magical tradition.", "fate.extras")
    if build.skills.get(INFLUENCE) and not build.patron:
        yield Problem("Influence needs a Patron.", "fate.extras")


def language_problems(build: Build) -> Iterator[Problem]:
    if len(build.spoken) > build.language_limit:
        text = f"{len(build.spoken)} languages are named, and Explorer and Scholar allow"
        yield Problem(f"{text} {build.language_limit}.", "fate.languages")
