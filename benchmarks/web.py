"""The web's data for a large cast against a small one, from the real server."""

import json
import time
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.browser import Browser, text_of
from benchmarks.rows import Row, at_most
from tests.server import Server

_SIZES = (100, 1000)
_TIES_EACH = 5
_WARM_UP, _ROUNDS = 2, 15
_SEED = "from benchmarks.web import seed; seed({!r}, {})"


def seed(campaign_id: str, size: int) -> None:
    """Runs with the server's settings. It writes rows alone, since the log is not measured."""
    from campaign.models import Campaign
    from characters.models import Character
    from intrigue.models import Circle, Placement, Tie

    campaign, random = Campaign.objects.get(uid=campaign_id), Random(size)
    people = Character.objects.bulk_create(
        Character(campaign=campaign, kind="npc", name=f"Citizen {n}") for n in range(size)
    )
    circles = Circle.objects.bulk_create(
        Circle(campaign=campaign, name=f"Parish {n}") for n in range(size // 20)
    )
    Placement.objects.bulk_create(
        Placement(campaign=campaign, character=person, circle=circles[n // 20])
        for n, person in enumerate(people)
    )
    Tie.objects.bulk_create(
        Tie(
            campaign=campaign,
            source=person,
            target=people[(n + step) % size],
            cups=random.randint(1, 10),
            swords=random.randint(0, 10),
        )
        for n, person in enumerate(people)
        for step in random.sample(range(1, 40), _TIES_EACH)
    )


def measure() -> list[Row]:
    with TemporaryDirectory() as folder, Server(folder, ["--demo"]) as server:
        gm, paths = Browser(server.links["GM"]), []
        for size in _SIZES:
            made = gm.post("/api/v1/campaigns/", name=f"Cast of {size}")
            campaign = json.loads(text_of(made))["id"]
            server.manage("shell", "-c", _SEED.format(campaign, size))
            paths.append(f"/c/{campaign}/web/data/")
            web = json.loads(gm.read(paths[-1]))
            assert (len(web["people"]), len(web["ties"])) == (size, size * _TIES_EACH)
        rounds = [[_timed(gm, path) for path in paths] for _ in range(_WARM_UP + _ROUNDS)]
    small, large = map(median, zip(*rounds[_WARM_UP:], strict=True))
    return [at_most("the web of 1,000 people / of 100", 10, large, small)]


def _timed(browser: Browser, path: str) -> float:
    start = time.perf_counter()
    browser.get(path)
    return time.perf_counter() - start
