"""Which failures are outages, and what their pages show."""

import errno

import pytest
from django.db import connection
from django.test import Client
from django.urls import path

from quarterdeck.urls import handler500  # noqa: F401


def mistaken(request):
    # Each database calls its own one of these an operational error.
    query = "SELECT * FROM nowhere" if connection.vendor == "sqlite" else f"SELECT {'1,' * 2000}1"
    connection.cursor().execute(query)


def failing(request, code):
    raise OSError(code, "the bilge pump")


urlpatterns = [path("mistaken/", mistaken), path("failing/<int:code>/", failing)]
pytestmark = [pytest.mark.django_db, pytest.mark.urls(__name__)]


@pytest.mark.parametrize(
    ("address", "status", "title"),
    [
        ("/mistaken/", 500, "Something broke"),
        (f"/failing/{errno.ENOENT}/", 500, "Something broke"),
        (f"/failing/{errno.ENOSPC}/", 503, "No room to save"),
    ],
)
def test_a_failure_shows_its_request_id_and_not_its_cause(address, status, title):
    visitor = Client(raise_request_exception=False)
    page, script = visitor.get(address), visitor.get(address, headers={"HX-Request": "true"})
    assert page.status_code == script.status_code == status
    assert f"<h1>{title}</h1>" in page.text
    assert f"<code>{page['X-Request-ID']}</code>" in page.text
    assert script.json()["request_id"] == script["X-Request-ID"]
    assert script["X-Request-ID"] in script.json()["detail"]
    assert "bilge" not in page.text + script.text
