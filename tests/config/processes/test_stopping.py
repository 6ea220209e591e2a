"""The host stops the server in the middle of play."""

import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException

import pytest
from websockets.exceptions import ConnectionClosedOK

from tests.support.remote import Remote, hears
from tests.support.services import eventually

PROMISED_SECONDS = 5


@pytest.fixture
def server(site):
    made = site()
    made.may_fork = False  # a fork doesn't exit as Python does
    return made.start()


def stored(server, query):
    with closing(sqlite3.connect(server.data / "tableside.sqlite3")) as database:
        return {value for (value,) in database.execute(query)}


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=lambda stop: stop.name)
def test_it_answers_all_that_it_took_and_exits(server, stop):
    gm = Remote(server).start()
    answered = set()

    def talk(player):
        with suppress(OSError, HTTPException):
            for number in range(2000):
                key = f"talking-{player.name}-{number}"
                player.do("say", text="Hello", key=key)
                answered.add(key)

    with gm.socket(max_queue=None) as live, ThreadPoolExecutor() as threads:
        talking = [threads.submit(talk, gm.invite(name)) for name in ("Ana", "Ben", "Cy")]
        eventually(lambda: len(answered) > 20)
        server.process.send_signal(stop)
        try:
            assert server.process.wait(PROMISED_SECONDS) == 0
        finally:
            server.kill()
        with pytest.raises(ConnectionClosedOK):
            hears(live, "nothing but the end")
    assert [each.result() for each in talking] == [None] * 3
    assert stored(server, "SELECT key FROM tables_step WHERE key LIKE 'talking-%'") == answered
    assert "Traceback" not in server.log


def test_a_request_that_is_stuck_does_not_keep_it_running(server):
    gm = Remote(server).start()
    with (
        closing(sqlite3.connect(server.data / "tableside.sqlite3")) as hog,
        closing(gm.connect()) as stuck,
    ):
        hog.execute("BEGIN IMMEDIATE")
        stuck.request("GET", gm.table, headers=gm.cookie_header)
        assert gm.request("/healthz").status == 200  # so the earlier request has been taken
        server.process.terminate()
        assert server.process.wait(PROMISED_SECONDS) == 0
