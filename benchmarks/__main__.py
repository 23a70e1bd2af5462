import argparse
import json
from dataclasses import asdict

from benchmarks import combat, naval, odds, pages, piracy, skirmish, web


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench", description="Measures speed, as ratios.")
    parser.add_argument("--json", action="store_true")
    as_json = parser.parse_args().json
    rows = [*pages.measure(), *web.measure(), *odds.measure(), *naval.measure()]
    rows += combat.measure()
    rows += piracy.measure()
    rows += skirmish.measure()
    if as_json:
        print(json.dumps([asdict(row) for row in rows], indent=2))
        return
    for row in rows:
        verdict = "holds " if row.holds else "MISSED"
        print(f"{verdict} {row.name:42} {row.value:7.2f}  target {row.target:<4} ({row.detail})")


if __name__ == "__main__":
    main()
