import pytest
from django.db import connection, transaction

from tests.secrecy.cases import planted_world
from tests.secrecy.routes import find_routes


def pytest_generate_tests(metafunc):
    if "onlooker" in metafunc.fixturenames:
        # A spectator is shown no more than a player is of someone else's Hero.
        spectator = ["spectator"] if metafunc.config.getoption("--full") else []
        metafunc.parametrize("onlooker", ["owner", "other", *spectator])


@pytest.fixture(scope="package")
def planted(request, django_db_setup, django_db_blocker):
    """Planted once, in a transaction that is never committed."""
    with django_db_blocker.unblock(), transaction.atomic():
        world = planted_world()
        # These will never run, and Django would go through them at each rollback.
        connection.run_on_commit.clear()
        world.full = request.config.getoption("--full")
        yield world, find_routes()
        transaction.set_rollback(True)


@pytest.fixture
def world(planted, db):
    with planted[0].rolled_back():
        yield planted[0]


@pytest.fixture
def routes(planted, db):
    return planted[1]
