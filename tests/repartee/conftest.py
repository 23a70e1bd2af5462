import pytest

from tests.repartee.court import Court


@pytest.fixture
def court(table):
    return Court(table)
