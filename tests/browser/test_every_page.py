"""Follows every link in the demo, and holds each page to the same standard."""

import os
from urllib.parse import parse_qs, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import resolve
from playwright.sync_api import expect

from tests.browser.steps import take_demo_seat

pytestmark = pytest.mark.browser

_LINKS = """() => [...document.querySelectorAll("a[href]:not([download])")]
    .map((a) => a.href.split("#")[0])"""


def kind_of(address):
    """Two sheets are the same kind of page, but each game's table and fights are their own."""
    parts = urlsplit(address)
    match = resolve(parts.path)
    route = parts.path if match.url_name in ("table", "fights") else match.route
    return route, tuple(sorted(parse_qs(parts.query, keep_blank_values=True)))


def faults(page):
    found = [
        f"{violation['id']}: {violation['nodes'][0]['html'][:120]}"
        for violation in Axe().run(page).response["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        found.append("it scrolls sideways")
    return [f"{page.url}: {fault}" for fault in found]


@pytest.mark.skipif(
    bool(os.environ.get("DATABASE_URL")), reason="The markup is the same on either database"
)
@pytest.mark.parametrize(
    ("seat", "kind", "theme"),
    [("GM", "laptop", "light"), ("GM", "phone", "dark"), ("Beatriz", "phone", "light")],
)
def test_every_page_is_accessible_and_fits(request, demo, device, seat, kind, theme):
    if seat == "GM" and not request.config.getoption("--full"):
        pytest.skip("The GM's many pages are left to --full")
    page, asked = device(kind, color_scheme=theme), set()
    page.on("request", lambda request: asked.add(request.url))
    waiting, seen, problems = [take_demo_seat(page, demo, seat)], set(), []
    while waiting:
        address = waiting.pop(0)
        if kind_of(address) in seen or "/api/" in address:
            continue
        seen.add(kind_of(address))
        assert page.goto(address).ok, address
        problems += faults(page)
        waiting += page.evaluate(_LINKS)
    assert problems == []
    assert len(seen) > 10
    assert {"market", "skirmish"} <= {word for route, _ in seen for word in route.split("/")}
    assert all(url.startswith((demo.url, "data:")) for url in asked)


def test_the_api_can_be_browsed(demo, device):
    page = device("laptop")
    page.goto(f"{demo.url}/api/v1/docs/")
    expect(page.get_by_text("/api/v1/campaigns/", exact=True).first).to_be_visible()
