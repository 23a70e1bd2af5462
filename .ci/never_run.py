"""Fails if a test was skipped in every one of the JUnit reports that are named."""

import sys
from xml.etree import ElementTree


def never_run(reports: list[str]) -> list[str]:
    skipped: set[str] = set()
    ran: set[str] = set()
    for report in reports:
        for case in ElementTree.parse(report).iter("testcase"):
            name = f"{case.get('classname')}.{case.get('name')}".lstrip(".")
            (ran if case.find("skipped") is None else skipped).add(name)
    # A module that is skipped whole is reported once, under its own name.
    return sorted(
        name for name in skipped - ran if not any(test.startswith(f"{name}.") for test in ran)
    )


if __name__ == "__main__":
    names = never_run(sys.argv[1:])
    for name in names:
        print(f"Skipped in every run: {name}", file=sys.stderr)
    sys.exit(1 if names else 0)
