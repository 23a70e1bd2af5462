"""What can be wrong with a school, sorcery or Dracheneisen."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from rulebook.catalogue import School, Style
from rulebook.creation.findings import Finding, finding
from rulebook.creation.holdings import Holdings
from rulebook.dice.wording import counted
from rulebook.heroes.makeup import nobility_terms

DRACHENEISEN_NATION = "eisen"


def schools(holdings: Holdings, veteran: bool) -> Iterator[Finding]:
    build, most = holdings.build, holdings.options.most_schools
    if not veteran:
        if len(build.schools) > most:
            message = (
                f"A Hero starts with at most {counted(most, 'school')}, not {len(build.schools)}."
            )
            yield finding("school", "count", "large", message)
        if build.initiations:
            message = "A Hero becomes a school's initiate only with XP, in play."
            yield finding("school", "initiate", "large", message)
        for school in holdings.schools:
            yield from _too_many_knacks(holdings, school, "school")
    allowed = sum(school.tricks for school in holdings.schools)
    if len(build.tricks) > allowed and not (veteran and allowed):
        message = f"This Hero may have {counted(allowed, 'Pirate Trick')}, not {len(build.tricks)}."
        yield finding("rogers", "tricks", "large", message)


def sorcery(holdings: Holdings) -> Iterator[Finding]:
    build, styles = holdings.build, holdings.styles
    wanted = 2 if build.blood == "twice" else 1
    if build.styles and not build.blood:
        yield finding("sorcery", "blood", "large", "Sorcery needs full, half or twice blood.")
    elif build.blood and len(build.styles) != wanted:
        message = (
            f"A {build.blood}-blooded sorcerer has {counted(wanted, 'style')}, "
            f"not {len(build.styles)}."
        )
        yield finding("sorcery", "count", "large", message)
    for style in styles:
        if style.npc_only:
            yield finding("sorcery", f"npc:{style.key}", "large", f"{style.name} is for NPCs only.")
        yield from _too_many_knacks(holdings, style, "sorcery")
    if not styles or holdings.nation is None:
        return
    home = holdings.nation
    if not any(home.key in style.nations for style in styles):
        native = [
            style.name
            for style in holdings.catalogue.styles.values()
            if home.key in style.nations and not style.npc_only and not style.banned
        ]
        names = " and ".join(native) or "none"
        message = f"A style must be of the Hero's nation. {home.name} has {names}."
        yield finding("sorcery", "nation", "large", message)
    elif len(styles) == wanted == 2 and not any(
        home.key in first.nations and set(second.nations) - {home.key}
        for first, second in permutations(styles)
    ):
        message = f"The second style must come from a nation other than {home.name}."
        yield finding("sorcery", "second", "large", message)


def dracheneisen(holdings: Holdings) -> Iterator[Finding]:
    build, pieces = holdings.build, holdings.catalogue.pieces
    if (build.nobility or build.pieces) and build.nation != DRACHENEISEN_NATION:
        yield finding(
            "dracheneisen", "nation", "large", "Dracheneisen is only for Heroes of Eisen."
        )
    if build.pieces and not build.nobility:
        message = "Dracheneisen needs full, partial or minor nobility."
        yield finding("dracheneisen", "nobility", "large", message)
    elif (left := dracheneisen_left(holdings)) < 0:
        message = (
            f"The pieces cost {counted(-left, 'point')} more than {build.nobility} nobility gives."
        )
        yield finding("dracheneisen", "points", "large", message)
    worn = [pieces[key] for key in build.pieces if key in pieces]
    counts = Counter(piece.key for piece in worn)
    standing_in = Counter(piece.in_place_of for piece in worn)
    for key, own in counts.items():
        count, piece = own + standing_in[key], pieces[key]
        if count > piece.most:
            others = ", with what is worn in its place," if standing_in[key] else ""
            message = f"{piece.name}{others} is taken {count} times. The limit is {piece.most}."
            yield finding("dracheneisen", f"most:{key}", "large", message)


def dracheneisen_left(holdings: Holdings) -> int:
    build, pieces = holdings.build, holdings.catalogue.pieces
    spent = sum(pieces[key].cost for key in build.pieces if key in pieces)
    return nobility_terms(build.nobility, holdings.options).points - spent


def _too_many_knacks(holdings: Holdings, teacher: School | Style, rule: str) -> Iterator[Finding]:
    if not teacher.most_knacks:
        return
    count = sum(bool(holdings.build.knacks.get(k)) for k in holdings.catalogue.knacks_of(teacher))
    if count > teacher.most_knacks:
        message = (
            f"One Hero learns {teacher.most_knacks} of the knacks of {teacher.name}, not {count}."
        )
        yield finding(rule, f"knacks:{teacher.key}", "skills", message)
