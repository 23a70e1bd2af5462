import os
import shutil

import pytest
from django.conf import settings

from campaign import dice as server
from rulebook.dice import ScriptedDice
from tests import databases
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


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """Starts the tests' database as a copy, which leaves Django nothing to migrate."""
    test = settings.DATABASES["default"]["TEST"]
    if postgresql := os.environ.get("DATABASE_URL"):
        test["TEMPLATE"] = databases.migrated_template(postgresql)
        return False
    shutil.copyfile(databases.migrated_file(), test["NAME"])
    # Or Django would delete the copy. It goes with the data folder.
    return True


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
