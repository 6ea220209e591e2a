"""Processes that share PostgreSQL and Redis, as if on two machines."""

import re
import signal
from contextlib import suppress

import pytest
from redis import Redis as Client
from websockets.exceptions import ConnectionClosed, InvalidStatus

from characters.web.rates import LIMITS
from tests.support import prepared
from tests.support.remote import Remote, hears
from tests.support.server import Server, together
from tests.support.services import eventually, free_port, new_database


@pytest.fixture(scope="module")
def pair(postgres, redis, tmp_path_factory):
    shared = {
        "DATABASE_URL": new_database(postgres.url),
        "REDIS_URL": redis.url,
        "TABLESIDE_SECRET_KEY": "the same on every machine",
        "TABLESIDE_START_CODE": "open sesame",
    }
    # Both at once, on an empty database.
    machines = [Server(tmp_path_factory.mktemp("machine"), **shared) for _ in range(2)]
    for machine in machines:
        prepared.fill(machine.data, with_database=False)
    with together(*machines) as servers:
        yield servers


def is_broadcasting(server):
    return server.log.count("Broadcasts are failing") == server.log.count("are working again")


@pytest.fixture
def friends(pair):
    eventually(lambda: all(map(is_broadcasting, pair)))
    gm = Remote(pair[0]).start(code="open sesame")
    return gm, gm.invite("Ana").via(pair[1])


def test_a_roll_made_on_one_process_reaches_a_seat_on_another(pair, friends):
    gm, ana = friends
    with ana.socket() as live:
        pair[0].load_dice(3, 4)
        gm.do("say", text="/roll 2d6+10")
        assert 'data-total="17"' in hears(live, "data-total")
    assert "Traceback" not in pair[0].log + pair[1].log


def test_rate_limits_are_shared(pair):
    guesser = Remote(pair[0])
    guesser.request("/")
    guess = {"name": "Otto", "game": "rydu", "code": "a guess"}
    # Each process sees only half of them.
    for number in range(LIMITS["tries at the code"].amount + 1):
        reply = guesser.via(pair[number % 2]).request("/", guess)
    assert "Too many tries" in reply.text
    with Client.from_url(pair[0].environment["REDIS_URL"]) as counts:
        counts.flushdb()


def test_presence_is_shared(friends):
    gm, ana = friends
    with gm.socket() as live:
        with ana.socket():
            eventually(lambda: re.search(r'data-present="\d+ \d+"', hears(live, "data-present")))
        eventually(lambda: re.search(r'data-present="\d+"', hears(live, "data-present")))


def test_signing_out_on_one_process_drops_the_socket_on_another(pair, friends):
    _, ana = friends
    with ana.socket() as live:
        assert ana.via(pair[0]).request("/signout/", {"anyway": 1}).status == 302
        with pytest.raises(ConnectionClosed):
            hears(live, "nothing but the end")


def test_a_process_without_redis_cannot_join_them_from_another_machine(pair, site):
    third = site(DATABASE_URL=pair[0].environment["DATABASE_URL"])
    assert "set REDIS_URL" in third.run("serve", "--port", free_port()).stderr


def gets_a_socket(remote):
    """Subscriptions come back a moment after publishing does, and a page would try again."""
    with suppress(InvalidStatus), remote.socket():
        return True
    return False


def test_play_goes_on_while_redis_is_stopped_and_is_live_again_after(pair, friends, redis):
    gm, ana = friends
    with ana.socket() as live:
        redis.stop()
        try:
            gm.do("say", text="Anyone there?")
            hears(live, "Anyone there?")
            with pytest.raises(InvalidStatus), ana.socket():
                pass
            assert "Anyone there?" in ana.sees("updates/polling?revision=1")
            gm.do("say", text="Still dark")
        finally:
            redis.start()
        hears(live, "Still dark")
        eventually(lambda: all(map(is_broadcasting, pair)))
        eventually(lambda: gets_a_socket(gm))
        with gm.socket() as fresh:
            ana.do("say", text="Light!")
            hears(fresh, "Light!")
            hears(live, "Light!")
        # A broadcast is the update alone. Catching up from the database adds who is present.
        eventually(lambda: gm.do("say", text="Ping") and "data-present" not in hears(live, "Ping"))


def test_play_goes_on_while_redis_hangs(friends, redis):
    gm, ana = friends
    with ana.socket() as live:
        redis.process.send_signal(signal.SIGSTOP)
        try:
            gm.do("say", text="Frozen")
            hears(live, "Frozen")
        finally:
            redis.process.send_signal(signal.SIGCONT)


def test_a_sign_out_that_redis_lost_still_drops_the_socket(friends, redis):
    _, ana = friends
    with ana.socket() as live:
        redis.stop()
        try:
            assert ana.request("/signout/", {"anyway": 1}).status == 302
        finally:
            redis.start()
        with pytest.raises(ConnectionClosed):
            hears(live, "nothing but the end")
