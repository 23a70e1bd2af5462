"""The tests' fixed cast, at a real server and over real HTTP."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from urllib.parse import urlencode

import psycopg
from django.conf import settings

from tests.databases import SQLITE_FILE
from tests.table import Person, Table

# The queue is then in the server's own memory, and shared with no other test.
ALONE = {"REDIS_URL": ""}

_CSRF_TOKEN = "a" * 32
_SEATING = """
import json
from django.conf import settings
from django.test.utils import setup_test_environment
from tests.table import Table
setup_test_environment()
table = Table()
people = {name: getattr(table, name) for name in ("gm", "owner", "other")}
print(json.dumps({
    "ids": {name: getattr(table, name) for name in ("id", "hero", "other_hero", "npc")},
    "people": {
        name: [one.client.cookies[settings.SESSION_COOKIE_NAME].value, one.viewer.member.uid]
        for name, one in people.items()
    },
}))
"""


@dataclass
class Reply:
    status_code: int
    headers: HTTPMessage
    content: bytes

    @property
    def text(self):
        return self.content.decode()

    def json(self):
        return json.loads(self.content)


class RemotePerson(Person):
    """Each request has a connection of its own, so threads can share a person."""

    def __init__(self, port, campaign_id, session, member_id):
        self.port, self.campaign_id = port, campaign_id
        self.session, self.member_id = session, member_id

    def send(self, method, path, body=None, **headers):
        """The response, unread. Closing it hangs up."""
        if not path.startswith("/"):
            path = f"/api/v1/campaigns/{self.campaign_id}/{path}"
        if method == "get":
            path, body = f"{path}?{urlencode(body or {})}", None
        else:
            body = json.dumps(body or {})
        cookies = {
            settings.SESSION_COOKIE_NAME: self.session,
            settings.CSRF_COOKIE_NAME: _CSRF_TOKEN,
        }
        headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
            "X-CSRFToken": _CSRF_TOKEN,
            "Content-Type": "application/json",
            "Connection": "close",
        } | {name.replace("_", "-"): value for name, value in headers.items()}
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method.upper(), path, body, headers)
            return connection.getresponse()
        except BaseException:
            connection.close()
            raise

    def request(self, method, path, body=None, **headers):
        with self.send(method, path, body, **headers) as response:
            return Reply(response.status, response.headers, response.read())


class RemoteTable(Table):
    """Has `gm`, `owner` and `other`."""

    def __init__(self, server):
        self.server = server
        seating = json.loads(server.manage("shell", "--no-imports", "-c", _SEATING))
        vars(self).update(seating["ids"])
        for name, seat in seating["people"].items():
            setattr(self, name, RemotePerson(server.port, self.id, *seat))

    def sql(self, query):
        with closing(connect(self.server)) as database:
            return database.execute(query).fetchall()

    def ledger(self, subject, field):
        """The amounts, oldest first."""
        where = f"subject = '{subject}' AND field = '{field}'"
        rows = self.sql(f"SELECT amount FROM campaign_change WHERE {where} ORDER BY id")
        return [amount for (amount,) in rows]

    def check_ledgers(self):
        assert "Every ledger adds up" in self.server.manage("check_ledgers")


def connect(server, timeout=20):
    if url := server.env.get("DATABASE_URL"):
        return psycopg.connect(url, autocommit=True)
    return sqlite3.connect(server.data_folder / SQLITE_FILE, timeout=timeout, isolation_level=None)
