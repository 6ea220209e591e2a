"""Tests with real processes. Each chooses its own services, whatever the suite runs on."""

import pytest

from tests.support.server import Server
from tests.support.services import Postgres, Redis, new_database


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as service:
        yield service


@pytest.fixture(scope="module")
def redis():
    with Redis() as service:
        yield service


@pytest.fixture
def site(tmp_path):
    """Makes servers that aren't yet started, and ends whichever were."""
    servers = []

    def make(folder="site", **environment):
        servers.append(Server(tmp_path / folder, **{"DATABASE_URL": ""} | environment))
        return servers[-1]

    yield make
    for server in servers:
        if server.process:
            server.kill()


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def database(request):
    """Makes the DATABASE_URL of an empty database."""
    if request.param == "sqlite":
        return lambda: ""
    url = request.getfixturevalue("postgres").url
    return lambda: new_database(url)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), DATABASE_URL="") as running:
        yield running
        assert "Traceback" not in running.log
