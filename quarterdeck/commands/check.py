"""`quarterdeck check`: whether a Hero file is legal under the default options."""

import argparse
import io
import json
import sys
from pathlib import Path

from quarterdeck.commands import Unreadable
from rulebook.catalogue import base_catalogue
from rulebook.creation import Finding, PointPool, PoolKey, Review, review
from rulebook.herofile import HeroFile, read_hero
from rulebook.jsonfile import MAX_BYTES
from rulebook.options import Options

HELP = "Checks a Hero file under the default options"
ILLEGAL = 1
SPENT: tuple[PoolKey, ...] = ("traits", "large", "skills", "advanced", "advantages")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a Hero file, in JSON")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def run(args: argparse.Namespace) -> int:
    try:
        with args.file.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"Cannot read {args.file}: {error.strerror}.") from error
    hero = read_hero(data, base_catalogue())
    seen = review(hero.build, base_catalogue(), Options(), veteran=hero.extras.veteran)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console that lacks a letter should not lose the whole report for it.
        sys.stdout.reconfigure(errors="replace")
    print(_as_json(seen) if args.json else _as_text(hero, seen))
    return 0 if seen.legal else ILLEGAL


def _as_json(seen: Review) -> str:
    report = {
        "legal": seen.legal,
        "problems": [problem.model_dump() for problem in seen.problems],
        "hints": [hint.model_dump() for hint in seen.hints],
        "spent": {key: seen.pools[key].spent for key in SPENT},
        "free_left": seen.free_left,
        "drama_dice": seen.drama_dice,
    }
    return json.dumps(report, indent=2)


def _as_text(hero: HeroFile, seen: Review) -> str:
    verdict = f"{hero.build.name or 'This Hero'} is {'legal' if seen.legal else 'not legal'}."
    table = [f"{'Pool':<17}Size  Spent", *map(_row, seen.pools.values())]
    sections = [
        f"{verdict} Drama Dice: {seen.drama_dice}.",
        "A veteran skips the pools." if hero.extras.veteran else "\n".join(table),
        _listed("Problems", seen.problems),
        _listed("Hints", seen.hints),
    ]
    return "\n\n".join(filter(None, sections))


def _row(pool: PointPool) -> str:
    if pool.key == "free":
        flow = f"{pool.gained} in, {pool.paid_out} out, {pool.left} left"
    elif pool.from_free:
        flow = f"takes {pool.from_free} from Free"
    elif pool.lost:
        flow = f"{pool.lost} lost"
    else:
        flow = f"{pool.left} left, giving {pool.to_free} to Free" if pool.left else ""
    return f"{pool.name:<17}{pool.size:>4}{pool.spent:>7}  {flow}".rstrip()


def _listed(title: str, findings: tuple[Finding, ...]) -> str:
    lines = [f"- {finding.message} ({finding.rule})" for finding in findings]
    return "\n".join([f"{title}:", *lines]) if lines else ""
