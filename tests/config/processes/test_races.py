"""Many requests, on two processes, reach for one last die."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.support.pages import soup, words
from tests.support.remote import Remote

TRAITS = {"main_trait": "warrior", "second_trait": "talker", "third_trait": "puzzler"}


@pytest.fixture
def pair(site, database_url, redis):
    # They start together in one data folder, with nothing migrated or collected.
    servers = [site(DATABASE_URL=database_url, REDIS_URL=redis.url).launch() for _ in range(2)]
    return [server.wait() for server in servers]


def race(pair, player, action, requests):
    start = Barrier(len(requests))

    def send(number):
        start.wait()
        return player.via(pair[number % 2]).post(action, **requests[number]).status

    with ThreadPoolExecutor(len(requests)) as threads:
        return sorted(threads.map(send, range(len(requests))))


def test_exactly_one_request_gets_the_last_luck_die(pair):
    gm = Remote(pair[0]).start()
    ana = gm.invite("Ana")
    ana.do("make_hero", name="Kitsa", **TRAITS)
    ana.do("rydu.edit", name="Kitsa", luck=1, **{"initial-luck": 99})
    for number in range(6):
        friend = gm.invite(f"Friend {number}")
        friend.do("make_hero", name=f"Hero {number}", **TRAITS)
        friend.do("rydu.roll")
    # Six different rolls, so that it is the Luck that runs out, and not one roll that moves on.
    gifts = ana.buttons("rydu.give_luck")
    assert len(gifts) == 6

    won, *lost = race(pair, ana, "rydu.give_luck", gifts * 4)

    assert won == 200
    assert set(lost) <= {409, 422}
    assert words(soup(gm.sees()).find(id="log").decode()).count("Kitsa gives a Luck die") == 1
    assert ana.buttons("rydu.give_luck") == []
