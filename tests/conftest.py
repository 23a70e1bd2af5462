import pytest

from campaign import dice as server
from rulebook.dice import ScriptedDice
from tests.chromium import CHROMIUM
from tests.table import Table

pytest_plugins = ["tests.browser.fixtures"]


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run long tests at their stated counts")


def pytest_collection_modifyitems(items):
    for item in items:
        if not CHROMIUM and item.get_closest_marker("browser"):
            item.add_marker(pytest.mark.skip(reason="Chromium was not found"))


def pytest_terminal_summary(terminalreporter):
    if not CHROMIUM:
        terminalreporter.write_line(
            "The browser tests did NOT run: Chromium was not found. "
            "Install it, or set CHROMIUM to its path.",
            yellow=True,
        )


@pytest.fixture
def table(db):
    return Table()


@pytest.fixture
def dice(monkeypatch):
    """`dice(10, 4, 8)` sets the faces that the server rolls next."""

    def load(*faces):
        script = ScriptedDice(faces)
        monkeypatch.setattr(server, "server_dice", lambda: script)

    return load
