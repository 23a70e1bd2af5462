import pytest

from campaign.selectors.ledgers import discrepancies
from tests.skirmish.company import Company


@pytest.fixture
def company(db):
    made = Company()
    yield made
    assert list(discrepancies(made.gm.viewer.campaign)) == []
