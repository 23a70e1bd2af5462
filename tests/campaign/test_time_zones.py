"""A game session is dated where its table meets."""

from datetime import UTC, datetime
from unittest.mock import patch

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.steps import button, take_demo_seat, visit

FRIDAY_EVENING_IN_NEW_YORK = datetime(2027, 1, 9, 0, 30, tzinfo=UTC)


@pytest.fixture
def friday_evening():
    with patch.object(timezone, "now", lambda: FRIDAY_EVENING_IN_NEW_YORK):
        yield


@pytest.mark.parametrize(("zone", "date"), [("America/New_York", "2027-01-08"), ("", "2027-01-09")])
def test_a_game_session_takes_the_campaigns_date(friday_evening, table, zone, date):
    assert table.gm.patch("", time_zone=zone)["time_zone"] == zone
    assert table.gm.post("game-sessions/open/")["date"] == date


def test_a_campaign_with_no_zone_takes_its_gms_and_then_keeps_it(friday_evening, table):
    for person, zone in ((table.owner, "Asia/Tokyo"), (table.gm, "America%2FNew_York")):
        person.client.cookies["time_zone"] = zone
        person.client.post(f"/c/{table.id}/game-sessions/open/")
    assert table.gm.list("game-sessions/")[0]["date"] == "2027-01-08"
    table.gm.client.cookies["time_zone"] = "Europe/Paris"
    table.gm.client.post(f"/c/{table.id}/game-sessions/open/")
    assert table.gm.get("")["time_zone"] == "America/New_York"


def test_a_zone_may_be_typed_loosely(table):
    assert table.gm.patch("", time_zone="america/new york")["time_zone"] == "America/New_York"


def test_an_unknown_zone_is_refused_by_name(table):
    assert "such as America/New_York" in table.gm.refused("patch", "", time_zone="../Tortuga")


@pytest.mark.browser
def test_a_new_campaign_takes_the_zone_of_its_gms_browser(demo, device):
    gm = device("laptop", timezone_id="America/New_York")
    take_demo_seat(gm, demo, "GM")
    gm.goto(demo.url)
    gm.get_by_label("Name of a new campaign").fill("Fridays")
    with gm.expect_navigation():
        button(gm, "Start it as GM").click()
    visit(gm, f"{gm.url}settings/")
    expect(gm.get_by_label("Time zone")).to_have_value("America/New_York")
