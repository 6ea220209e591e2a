"""A player is told when an action was not saved, and can send it again."""

import sys
from urllib.parse import urlsplit

import psutil
import pytest

from tests.support.pages import soup
from tests.support.remote import Remote, hears
from tests.support.services import eventually, new_database

LOST = {"key": "sent-twice", "text": "I open the door"}


def times_logged(player):
    return len(soup(player.sees()).select('#log article[data-says*="I open the door"]'))


def test_while_the_database_is_away(site, postgres):
    server = site(DATABASE_URL=new_database(postgres.url)).start()
    gm = Remote(server).start()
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
