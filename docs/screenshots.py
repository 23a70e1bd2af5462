"""Makes the manual's pictures from the demo: `python -m docs.screenshots`."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.chromium import CHROMIUM, QUIET
from tests.server import Server

IMAGES = Path(__file__).parent / "images"
_HEIGHT, _LAPTOP, _PHONE, _GAP = 800, 1366, 360, 24
_FIGHTS = {"battle": "naval", "duel": "combat", "skirmish": "skirmish"}


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        Server(folder, ["--demo"], {"DATABASE_URL": "", "REDIS_URL": ""}) as server,
        sync_playwright() as playwright,
    ):
        chromium = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        gm, player = (
            chromium.new_page(base_url=server.url, viewport={"width": width, "height": _HEIGHT})
            for width in (_LAPTOP, _PHONE)
        )
        for page, seat in ((gm, "GM"), (player, "Player of Beatriz Salcedo")):
            page.goto(server.links[seat])
            page.get_by_role("button", name="Sign in").click()
            page.wait_for_url("/")
        campaigns = [campaign["id"] for campaign in _listed(gm, "campaigns/")]
        table = f"/c/{campaigns[0]}/"

        _open(table, gm, player)
        player.get_by_role("button", name="roll Wits + Socializing").click()
        player.get_by_role("dialog").get_by_text("to succeed").wait_for()
        _save("table", gm, player)
        player.get_by_role("dialog").get_by_role("button", name="Roll", exact=True).click()
        player.get_by_role("dialog").get_by_text("to succeed").wait_for(state="hidden")

        _open(f"{table}web/", gm)
        _save("web", gm)

        fights = [
            fight
            for campaign in campaigns
            for fight in _listed(gm, f"campaigns/{campaign}/fights/")
            if fight["stage"] == "under-way"
        ]
        for name, kind in _FIGHTS.items():
            fight = next(fight for fight in fights if fight["kind"] == kind)
            _open(fight["url"], gm, player)
            _save(name, gm, player)


def _listed(page: Page, path: str) -> list[dict[str, str]]:
    return list(page.request.get(f"/api/v1/{path}").json()["results"])


def _open(path: str, *pages: Page) -> None:
    for page in pages:
        page.goto(path)
        page.wait_for_selector("body[data-connection=live]")


def _save(name: str, *pages: Page) -> None:
    """Side by side, in 256 colours to keep the files small."""
    pages[0].wait_for_timeout(2000)  # For fonts, and the web's layout.
    shots = [Image.open(BytesIO(page.screenshot(animations="disabled"))) for page in pages]
    picture = Image.new("RGB", (sum(shot.width + _GAP for shot in shots) - _GAP, _HEIGHT), "white")
    left = 0
    for shot in shots:
        picture.paste(shot, (left, 0))
        left += shot.width + _GAP
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
