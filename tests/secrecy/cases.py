"""All of the guard's cases: those of the core, and those of each module in `features`.

A module there may have `plant(world)`, and any of the five tables below.
"""

from importlib import import_module
from pathlib import Path

from tests.secrecy import hidden, planting, queries, samples

_FEATURES = [
    import_module(f"tests.secrecy.features.{file.stem}")
    for file in sorted((Path(__file__).parent / "features").glob("[!_]*.py"))
]


def _merged(name, core):
    return core | {key: case for each in _FEATURES for key, case in getattr(each, name, {}).items()}


SAMPLES = [*samples.SAMPLES, *(one for each in _FEATURES for one in getattr(each, "SAMPLES", ()))]
QUERIES = _merged("QUERIES", queries.QUERIES)
GM_ONLY = _merged("GM_ONLY", hidden.GM_ONLY)
PRIVATE = _merged("PRIVATE", hidden.PRIVATE)
TWINS = _merged("TWINS", hidden.TWINS)


def planted_world():
    return planting.planted_world(*(each.plant for each in _FEATURES if hasattr(each, "plant")))
