from tests.scenarios import EVERYONE, GM, scenario

# No sender runs in these tests, so nothing is sent to it.
RELAY = {"address": "http://127.0.0.1/api/webhooks/1/token", "relaying": "story"}


def relaying(party):
    party.gm.do("connect_discord", **RELAY)


scenario("notifications", EVERYONE)(lambda party: {"level": "everything"})
scenario("connect_discord", GM)(lambda party: RELAY)
scenario("test_discord", GM)(relaying)
scenario("disconnect_discord", GM)(relaying)
