"""The roll: a pool, changes to the dice on the table, and the two that are picked."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import NamedTuple

import icepool

from sessions.refusals import Refusal

MIN_POOL = 2
MAX_POOL = 30
FORESIGHT_A_ROLL = 2
UNLUCKY = "Unlucky"  # a Debility's key

Pair = tuple[int, int]  # two places in the pool


class Outcome(StrEnum):
    MISS = "You don't get it"
    MIXED = "You get it, with a Complication"
    SUCCESS = "You get it"


class PoolDie(NamedTuple):
    face: int
    foreseen: bool = False


def pool_size(stat: int, *, helped: bool = False, hindrances: int = 0, motif_dice: int = 0) -> int:
    """It may come to less than the two dice that are always rolled."""
    return stat + helped - hindrances + motif_dice


def dice_for(pool: int) -> int:
    return max(MIN_POOL, min(MAX_POOL, pool))


def outcome_of(total: int) -> Outcome:
    return Outcome.SUCCESS if total >= 10 else Outcome.MIXED if total >= 7 else Outcome.MISS


def legal_pairs(dice: Sequence[PoolDie]) -> list[Pair]:
    """Any two dice, but Foresight dice come first."""
    foreseen = {place for place, die in enumerate(dice) if die.foreseen}
    return [pair for pair in combinations(range(len(dice)), 2) if foreseen <= set(pair)]


def total_of(dice: Sequence[PoolDie], pair: Pair) -> int:
    return sum(dice[place].face for place in pair)


def best_pair(dice: Sequence[PoolDie]) -> Pair:
    return max(legal_pairs(dice), key=lambda pair: total_of(dice, pair))


def require_pair(dice: Sequence[PoolDie], pair: Pair) -> None:
    if tuple(sorted(pair)) not in legal_pairs(dice):
        foreseen = any(die.foreseen for die in dice)
        raise Refusal("A Foresight die must be picked first." if foreseen else "Pick two dice.")


def changeable(dice: Sequence[PoolDie]) -> list[int]:
    """The places whose dice can be rerolled or replaced, lowest face first."""
    places = (place for place, die in enumerate(dice) if not die.foreseen)
    return sorted(places, key=lambda place: dice[place].face)


def takes_foresight(dice: Sequence[PoolDie]) -> bool:
    return sum(die.foreseen for die in dice) < FORESIGHT_A_ROLL


def changed(dice: Sequence[PoolDie], place: int, new: PoolDie) -> tuple[PoolDie, ...]:
    if new.foreseen and not takes_foresight(dice):
        raise Refusal(f"A roll takes {FORESIGHT_A_ROLL} Foresight dice at most.")
    if place not in changeable(dice):
        raise Refusal("A Foresight die can't be rerolled or replaced.")
    return (*dice[:place], new, *dice[place + 1 :])


def is_unlucky_after(was: bool, pool: int, total: int) -> bool:
    return total != 12 and (was or (pool < MIN_POOL and total <= 6))


@cache
def odds(count: int) -> dict[Outcome, Fraction]:
    """Exact, when the best two dice are picked."""
    totals = icepool.d6.pool(count).highest(2).sum()
    chances = dict.fromkeys(Outcome, Fraction(0))
    for total, ways in totals.items():
        chances[outcome_of(total)] += Fraction(ways, totals.denominator())
    return chances
