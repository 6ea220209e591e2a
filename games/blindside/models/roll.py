from typing import NamedTuple

from django.db import models

from characters.fields import ValueField
from games.blindside.rules.rolling import Outcome, PoolDie, outcome_of
from sessions.models import OpenRoll


class Task(NamedTuple):
    """Something that a roll's player has yet to decide."""

    kind: str  # a key of decisions.costs.KINDS
    column: int = 0  # a Complication's die, once it is rolled
    rerolls_sixes: bool = False


class Roll(OpenRoll):
    stat = models.CharField(max_length=10)
    pool = models.SmallIntegerField(help_text="What the pool came to, which may be under 2.")
    stat_dice = models.PositiveSmallIntegerField(help_text="How much of that was the Stat.")
    dice = ValueField(tuple[PoolDie, ...])
    total = models.PositiveSmallIntegerField(null=True, help_text="Set once it is accepted.")
    counts_as = models.CharField(max_length=10, blank=True, help_text="The GM's override.")
    tasks = ValueField(tuple[Task, ...], default=tuple)

    def outcome_for(self, total: int) -> Outcome:
        return Outcome[self.counts_as] if self.counts_as else outcome_of(total)

    @property
    def waiting_for(self) -> str:
        return "picking two dice" if self.total is None else "settling what follows"
