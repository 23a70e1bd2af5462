"""A poor network between one page and the server."""

from dataclasses import dataclass
from urllib.parse import parse_qsl

from playwright.sync_api import expect

MISHAPS = ("reply lost", "dropped", "hangs")
# Longer than a script waits for any first reply.
_PATIENCE_MS = 9000
# Longer than it waits to say that a reply is slow, or to try for the second time.
_PAUSE_MS = 700


@dataclass
class Post:
    key: str
    fields: dict
    status: int


def slow_down(page, latency=800, upload=-1):
    """`latency` is in milliseconds, and `upload` in bytes a second."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    conditions = {"latency": latency, "downloadThroughput": -1, "uploadThroughput": upload}
    devtools.send("Network.emulateNetworkConditions", {"offline": False, **conditions})


def all_sent(page):
    expect(page.locator("body")).not_to_have_attribute("data-sending", "")


def centre_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Line:
    """Holds back a page's next post until the test says what befalls it.

    `arrived` lists the posts that reached the server. Make it before the page is opened.
    """

    def __init__(self, page):
        self.page, self.arrived, self._held, self._is_holding = page, [], None, False
        page.clock.install()
        page.route("**/c/**", self._meet)

    def hold(self):
        self.arrived.clear()
        self._held, self._is_holding = None, True

    def befall(self, mishap, meanwhile=lambda: None):
        """`meanwhile` runs before the page can try again."""
        expect(self.page.locator("body")).to_have_attribute("data-sending", "")
        while not self._held:
            self.page.wait_for_timeout(10)
        self.page.clock.fast_forward(_PAUSE_MS)
        expect(self.page.locator("#unsent")).to_contain_text("Not saved yet")
        if mishap == "reply lost":
            self._deliver(self._held)
        meanwhile()
        if mishap == "hangs":
            self.page.clock.fast_forward(_PATIENCE_MS)
        else:
            self._held.abort()
        self.page.clock.fast_forward(_PAUSE_MS)
        all_sent(self.page)

    def _meet(self, route):
        if route.request.method != "POST":
            route.fallback()
        elif self._is_holding:
            self._held, self._is_holding = route, False
        else:
            route.fulfill(response=self._deliver(route))

    def _deliver(self, route):
        request, reply = route.request, route.fetch()
        fields = dict(parse_qsl(request.post_data or "", keep_blank_values=True))
        self.arrived.append(Post(request.headers["idempotency-key"], fields, reply.status))
        return reply
