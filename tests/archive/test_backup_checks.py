"""Backups are checked, keep coming, and reach the owner."""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from unittest.mock import patch
from zipfile import ZipFile

import pytest
from django.db import connection

from plumbing.queueing import courier
from quarterdeck import backups
from quarterdeck.backups import sqlite
from quarterdeck.tasks import back_up_after_play, back_up_nightly
from rulebook.refusal import Refusal
from tests.archive.test_backups import ON_SQLITE, copied, data  # noqa: F401
from tests.campaign.moves import close_session, open_session
from tests.server import ROOT
from tests.table import Table

pytestmark = pytest.mark.usefixtures("data")
_DAY = 24 * 60 * 60


@pytest.fixture
def folder(settings):
    return settings.DATA


@pytest.fixture
def owned():
    table = Table()
    table.gm.user.is_owner = True
    table.gm.user.save()
    return table


def shift(path, seconds):
    os.utime(path, (time.time() + seconds,) * 2)


def with_a_zeroed_page(folder):
    backups.back_up(folder / "sound.zip")
    database = copied(folder / "sound.zip", folder / "damaged")
    with closing(sqlite3.connect(database)) as opened:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'campaign_logentry'"
        [(page,)], [(size,)] = opened.execute(query), opened.execute("PRAGMA page_size")
    with database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    return database


@pytest.mark.skipif(not ON_SQLITE, reason="of the embedded database")
def test_a_damaged_database_pushes_no_backup_out_and_the_owner_is_told(folder, owned, monkeypatch):
    for age in range(7, 0, -1):
        shift(backups.keep("nightly"), -age * _DAY)
    good, damaged = backups.kept("nightly"), with_a_zeroed_page(folder)
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(sqlite, "_path", lambda: damaged)
        for attempt in (back_up_nightly, lambda: backups.back_up(folder / "club.zip")):
            with pytest.raises(Refusal, match="is damaged, so no backup was made"):
                attempt()
    assert sorted((folder / "backups").iterdir()) == good
    assert not list(folder.glob("*club.zip*"))
    for path in ("/", "/account/", f"/c/{owned.id}/", f"/c/{owned.id}/cast/"):
        assert "Backups are failing" in owned.gm.client.get(path).text
        assert "Backups are failing" not in owned.owner.client.get(path).text
    assert "is damaged" in owned.gm.get("/api/v1/backups/")["problem"]
    back_up_nightly()
    assert "Backups are failing" not in owned.gm.page("")


def test_a_backup_that_cannot_be_read_back_is_not_kept(folder, monkeypatch):
    def spoil(file):
        file.flush()
        os.pwrite(file.fileno(), bytes(64), file.tell() // 3)

    monkeypatch.setattr(backups.data_folder, "flush_to_disk", spoil)
    with pytest.raises(Refusal):
        backups.keep("nightly")
    assert list((folder / "backups").iterdir()) == []


def test_a_backup_from_a_clock_that_ran_ahead_stops_nothing_and_goes_first():
    ahead = backups.keep("nightly")
    shift(ahead, 365 * _DAY)
    ahead = ahead.rename(ahead.with_name("nightly-9999-01-01.zip"))
    back_up_nightly()
    assert backups.kept("nightly") == [ahead, backups.latest()]


def test_closing_a_game_session_makes_a_backup_that_only_the_owner_can_download(owned):
    assert owned.gm.request("get", "/backups/latest/").status_code == 404
    back_up_nightly()
    session = open_session(owned)
    back_up_after_play()
    assert backups.kept("after-play") == []
    with patch.object(courier, "take") as queued:
        close_session(owned, session)
    queued.assert_any_call(back_up_after_play.name)
    back_up_after_play()
    back_up_after_play()
    [made] = backups.kept("after-play")
    assert "Download the latest" in owned.gm.client.get("/users/").text
    for path in ("/backups/latest/", "/api/v1/backups/latest/"):
        assert owned.gm.request("get", path).getvalue() == made.read_bytes()
        assert owned.owner.request("get", path).status_code == 403
    with ZipFile(made) as file:
        assert backups.read_contents(file).database == connection.vendor


_KILLED = """
import os, sys
from pathlib import Path
from tempfile import mkdtemp
from quarterdeck.commands import open_installation
open_installation()
from quarterdeck import backups

def die(file):
    Path(mkdtemp(dir=os.environ["QUARTERDECK_DATA"]), "quarterdeck.sqlite3").touch()
    os._exit(9)

backups.back_up(Path(sys.argv[1]), die)
"""


def test_what_a_killed_backup_left_is_cleared_away(folder, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    env = os.environ | {"QUARTERDECK_DATA": str(folder)}
    env |= {"DJANGO_SETTINGS_MODULE": "quarterdeck.settings"}
    command = [sys.executable, "-c", _KILLED, elsewhere / "club.zip"]
    assert subprocess.run(command, cwd=ROOT, env=env).returncode == 9
    assert (len(list(elsewhere.iterdir())), len(list(folder.glob("tmp*")))) == (1, 1)
    back_up_nightly()
    assert (list(elsewhere.iterdir()), list(folder.glob("tmp*"))) == ([], [])


@pytest.mark.parametrize("path", ["club.zip", "backups/nightly.zip", ".club.zip.k2j4"])
def test_a_backup_in_the_checkout_is_not_committed(tmp_path, path):
    (tmp_path / ".gitignore").write_text((ROOT / ".gitignore").read_text())
    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    asked = [
        "git",
        "check-ignore",
        path,
        "tests/fixtures/saved/9/a.zip",
        "quarterdeck/backups/a.py",
    ]
    assert subprocess.run(asked, cwd=tmp_path, capture_output=True, text=True).stdout == f"{path}\n"
