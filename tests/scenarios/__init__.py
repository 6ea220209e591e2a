"""One legal use of every action, for the tests that run over all of them.

A scenario sets a party up, and returns who takes the action and what they send. The modules
of this package are found by name, and an action without a scenario fails a test.
"""

import pkgutil
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from tests.support.party import Party

EVERYONE = frozenset({"gm", "ana", "ben", "watcher"})
PLAYERS = frozenset({"gm", "ana", "ben"})
ANA_OR_GM = frozenset({"gm", "ana"})
ANA = frozenset({"ana"})
GM = frozenset({"gm"})


class Scenario(NamedTuple):
    game: str
    allowed: frozenset  # written out here, so that it checks what the action declares
    set_up: Callable

    def stage(self):
        """A party, someone who may take the action, and what they send."""
        party = Party(self.game)
        params = self.set_up(party) or {}
        return party, party.ana if "ana" in self.allowed else party.gm, params


_scenarios: dict[str, Scenario] = {}


def scenario(action, allowed, game="rydu"):
    def register(set_up):
        _scenarios[action] = Scenario(game, allowed, set_up)
        return set_up

    return register


def all_scenarios():
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return dict(sorted(_scenarios.items()))
