import pytest

from tests.support.party import Party


@pytest.fixture
def party(db):
    return Party("blindside")
