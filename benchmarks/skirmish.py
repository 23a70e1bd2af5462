"""An action on the largest map, through the host and the real server."""

import json
import time
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.browser import Browser, text_of
from benchmarks.rows import Row, at_most
from tests.server import Server

_SETTINGS = {"DJANGO_SETTINGS_MODULE": "benchmarks.settings"}
_SIZE, _EACH_SIDE = 60, 20
_WARM_UP, _ROUNDS = 5, 60


def _set_up(gm: Browser) -> str:
    """Two ranks of pirates among scattered walls, with the first at the end of his. Its address."""
    campaign = json.loads(text_of(gm.post("/api/v1/campaigns/", name="Grid", game="skirmish")))[
        "id"
    ]
    api = f"/api/v1/campaigns/{campaign}/fights/"
    made = json.loads(text_of(gm.post(api, kind="skirmish")))["id"]
    page = f"/c/{campaign}/fights/{made}/"
    walls = " ".join(f"{x},{y}" for x in range(3, _SIZE, 7) for y in range(2, _SIZE, 5))
    gm.post(f"{page}commands/", do="resize", width=_SIZE, height=_SIZE)
    gm.post(f"{page}commands/", do="paint", terrain="wall", squares=walls)
    for side, y in (("Crew", 28), ("Foes", 31)):
        for x in range(20, 20 + _EACH_SIDE):
            gm.post(f"{page}commands/", do="add-foe", foe="pirate", side=side, x=x, y=y)
    gm.post(f"{page}commands/", do="start", fighter="fighter-1")
    view = json.loads(gm.read(f"{api}{made}/"))["view"]
    assert (view["width"], view["height"], len(view["fighters"])) == (_SIZE, _SIZE, 2 * _EACH_SIDE)
    return page


def measure() -> list[Row]:
    actions: dict[str, dict[str, object]] = {
        "move": {"x": 16, "y": 25},
        "shoot": {"target": f"fighter-{_EACH_SIDE + 1}"},
    }
    times: dict[str, list[float]] = {name: [] for name in ("empty", *actions)}
    with TemporaryDirectory() as folder, Server(folder, ["--demo"], _SETTINGS) as server:
        gm = Browser(server.links["GM"])
        page = _set_up(gm)
        for _ in range(_WARM_UP + _ROUNDS):
            for name, taken in times.items():
                start = time.perf_counter()
                if name in actions:
                    gm.post(f"{page}commands/", do=name, fighter="fighter-1", **actions[name])
                else:
                    gm.get("/empty/")
                taken.append(time.perf_counter() - start)
                if name in actions:
                    gm.post(f"{page}undo/")
    empty, move, shot = (median(taken[_WARM_UP:]) for taken in times.values())
    return [
        at_most("a skirmish move / the empty page", 6, move, empty),
        at_most("a skirmish shot / the empty page", 6, shot, empty),
    ]
