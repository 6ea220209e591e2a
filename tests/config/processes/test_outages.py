"""A player is told when an action was not saved, and can send it again."""

import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import psutil
import psycopg
import pytest

from tests.support.pages import soup
from tests.support.remote import Remote, hears
from tests.support.server import Server
from tests.support.services import eventually, new_database

LOST = {"key": "sent-twice", "text": "I open the door"}


def times_logged(player):
    return len(soup(player.sees()).select('#log article[data-says*="I open the door"]'))


@pytest.fixture(scope="module")
def live_site(postgres, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), DATABASE_URL=new_database(postgres.url)) as server:
        yield server


@pytest.fixture
def gm(live_site):
    eventually(lambda: Remote(live_site).request("/healthz").status == 200)
    return Remote(live_site).start()


def test_while_the_database_hangs(gm, postgres):
    crowd = 100  # more than the workers could turn away in time, if each waited for itself
    with ThreadPoolExecutor(crowd) as threads, postgres.frozen():
        sent = [threads.submit(gm.post, "say", **LOST) for _ in range(crowd)]
        assert {each.result(timeout=20).status for each in sent} == {503}
    eventually(lambda: gm.post("say", **LOST).status == 200)
    assert times_logged(gm) == 1


def test_a_restart_of_the_database_does_not_let_a_restore_in(gm, postgres, site, tmp_path):
    assert gm.server.run("backup", tmp_path / "site.zip").returncode == 0
    gm.do("say", **LOST)
    postgres.stop()
    postgres.start()
    elsewhere = site(DATABASE_URL=gm.server.environment["DATABASE_URL"])
    assert "Stop every server" in elsewhere.run("restore", tmp_path / "site.zip").stderr
    assert times_logged(gm) == 1


def test_a_server_that_has_lost_its_lock_keeps_off_the_database(gm):
    held = "SELECT pid, (classid::bigint << 32) + objid::bigint FROM pg_locks"
    here = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"
    with psycopg.connect(gm.server.environment["DATABASE_URL"], autocommit=True) as rival:
        holder, lock = rival.execute(f"{held} WHERE locktype = 'advisory' AND {here}").fetchone()
        server = psutil.Process(gm.server.process.pid)
        server.suspend()
        try:
            rival.execute("SELECT pg_terminate_backend(%s), pg_advisory_lock(%s)", [holder, lock])
        finally:
            server.resume()
        eventually(lambda: gm.request("/healthz").status == 503, seconds=20)
    eventually(lambda: gm.request("/healthz").status == 200)


def test_while_the_database_is_away(gm, postgres):
    server = gm.server
    invite = urlsplit(gm.invite_link).path
    postgres.stop()
    try:
        refused = gm.post("say", **LOST)
        assert (refused.status, "not saved" in refused.text) == (503, True)
        page = Remote(server).request(invite)
        assert (page.status, "can't use its database" in page.text) == (503, True)
    finally:
        postgres.start()
    eventually(lambda: gm.post("say", **LOST).status == 200)
    gm.do("say", **LOST)
    assert times_logged(gm) == 1
    assert "/join/[hidden]" in server.log
    assert invite not in server.log


@pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's file size")
def test_while_the_disk_is_full(site):
    server = site().start()
    gm = Remote(server).start()
    gm.sees()
    process = psutil.Process(server.process.pid)
    roomy = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, roomy[1]))

    refused = gm.post("say", **LOST)
    assert (refused.status, "not saved" in refused.text) == (503, True)
    assert times_logged(gm) == 0

    with gm.socket() as live:
        process.rlimit(psutil.RLIMIT_FSIZE, roomy)
        gm.do("say", **LOST)
        hears(live, LOST["text"])
    assert times_logged(gm) == 1
