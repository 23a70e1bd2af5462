"""The step for Skills and knacks."""

from collections import defaultdict
from collections.abc import Iterator

from builder.selectors.menu import Menu, Row, Section
from rulebook.catalogue import Knack, Skill
from rulebook.traits import MAX_KNACK

_FOUND_AT_MOST = 30


def skills(menu: Menu) -> Iterator[Section]:
    held = set(menu.review.skills)
    offered = menu.offered(menu.catalogue.skills, held)
    if menu.search:
        yield from _found(menu, offered)
        return
    yield from _own_knacks(menu)
    for group in ("civil", "martial"):
        rows = [_skill(menu, entry) for entry in offered if entry.group == group]
        hint = "A Skill gives rank 1 in each of the knacks listed."
        yield Section(title=f"{group.capitalize()} Skills", rows=rows, hint=hint)


def _found(menu: Menu, offered: list[Skill]) -> Iterator[Section]:
    knacks = menu.offered(menu.catalogue.knacks, menu.build.knacks)
    found = [entry for entry in knacks if menu.finds(entry.name, *entry.aliases)][:_FOUND_AT_MOST]
    holders = {key for entry in found for key in menu.catalogue.skills_holding(entry.key)}
    rows = [_knack(menu, entry) for entry in found]
    for row, entry in zip(rows, found, strict=True):
        if holding := menu.catalogue.skills_holding(entry.key):
            row.text = f"In {menu.names('skill', holding)}."
    yield Section(title="Knacks", rows=rows, hint="" if rows else "No knack has that name.")
    matching = [entry for entry in offered if entry.key in holders or menu.finds(entry.name)]
    yield Section(title="Skills that hold them", rows=[_skill(menu, entry) for entry in matching])


def _own_knacks(menu: Menu) -> Iterator[Section]:
    """Each knack once, under the school or the first Skill that holds it."""
    groups: dict[str, list[Row]] = defaultdict(list)
    ranks = sorted(menu.review.knacks.values(), key=lambda k: (not k.teacher, k.kind != "basic"))
    for knack in ranks:
        entry = menu.catalogue.knacks[knack.key]
        source = knack.teacher or menu.names("skill", knack.skills[:1]) or "Other"
        if knack.rank or not entry.banned:
            groups[source].append(_knack(menu, entry))
    groups["Other"] += menu.orphans("knack", "knack", menu.build.knacks)
    groups["Other"] += menu.orphans("skill", "skill", menu.build.skills)
    left = {grant.name: ranks for grant, ranks in menu.prices.placement.unplaced}
    for source, rows in groups.items():
        hint = f"Free ranks left to place: {left[source]}." if source in left else ""
        yield Section(title=f"{source} knacks", rows=rows, hint=hint if menu.has_pools else "")


def _knack(menu: Menu, entry: Knack) -> Row:
    holdings, own = menu.prices.holdings, menu.review.knacks.get(entry.key)
    rank, kind = own.rank if own else 0, holdings.kind(entry.key)
    # One past the cap can be reached, since the GM may waive it.
    most = menu.options.knack_cap + 1 if menu.has_pools else MAX_KNACK
    given = any(entry.key in skill.basic and not skill.one_trade for skill in holdings.skills)
    price = menu.prices.next_rank(entry.key) if menu.has_pools else None
    picks = menu.steppers("knack", entry.key, rank, int(given), most, price)
    row = menu.row(entry, picks, "" if kind == "basic" else kind.capitalize())
    row.rank = rank
    return row


def _skill(menu: Menu, entry: Skill) -> Row:
    held, granted = entry.key in menu.review.skills, menu.review.granted_skills.get(entry.key)
    picks = [] if granted else [menu.switch("skill", entry.key, held, menu.prices.skill(entry.key))]
    row = menu.row(entry, picks, f"From {granted}" if granted else "", held=held)
    trades = f"Rank {menu.options.trade_rank} in one trade of your choice."
    row.text = trades if entry.one_trade else menu.names("knack", entry.basic)
    return row
