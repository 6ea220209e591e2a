"""The basic roll: a pool of dice, a modifier on the highest, and the player's pick."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import NamedTuple

import icepool

from sessions.refusals import Refusal

MAX_POOL = 20
FROM_TRAIT = "Trait"  # open rolls store this source, and a correction looks for it


class Outcome(StrEnum):
    """These are keys, as an open roll stores them. `wording.RESULTS` has the words."""

    MISS = "Miss"
    HIT = "Hit"
    FULL_HIT = "Full hit"


class Source(NamedTuple):
    """Where some dice, or part of the modifier, came from."""

    amount: int
    name: str


class Approach(NamedTuple):
    """All that goes into a roll."""

    trait_dice: int = 0
    quirk: int = 0  # 1 if it helps, -1 if it hinders
    position: int = 0
    forward: bool = False
    ongoing: bool = False
    first_aid: bool = False
    luck: int = 0

    @property
    def dice(self) -> tuple[Source, ...]:
        return _present(
            Source(1, "to start"),
            Source(self.trait_dice, FROM_TRAIT),
            Source(int(self.quirk > 0), "Quirk"),
            Source(int(self.forward), "Forward"),
            Source(int(self.ongoing), "Ongoing"),
            Source(self.luck, "Luck"),
        )

    @property
    def modifiers(self) -> tuple[Source, ...]:
        return _present(
            Source(self.position, "good position" if self.position > 0 else "disadvantage"),
            Source(-int(self.quirk < 0), "Quirk"),
            Source(int(self.first_aid), "First Aid"),
        )


def _present(*sources: Source) -> tuple[Source, ...]:
    return tuple(source for source in sources if source.amount)


def total(sources: Sequence[Source]) -> int:
    return sum(source.amount for source in sources)


def adding(sources: Sequence[Source], more: Source) -> tuple[Source, ...]:
    amounts = {name: amount for amount, name in sources}
    amounts[more.name] = amounts.get(more.name, 0) + more.amount
    return _present(*(Source(amount, name) for name, amount in amounts.items()))


def require_room(pool: int) -> None:
    if pool > MAX_POOL:
        raise Refusal(f"A roll takes {MAX_POOL} dice at most.")


def read(naturals: Sequence[int], modifier: int) -> tuple[int, ...]:
    """The dice as they count. The modifier falls on the first of the highest."""
    faces = list(naturals)
    highest = faces.index(max(faces))
    faces[highest] = max(1, min(6, faces[highest] + modifier))
    return tuple(faces)


def outcome_of(face: int) -> Outcome:
    return Outcome.FULL_HIT if face == 6 else Outcome.HIT if face >= 4 else Outcome.MISS


class Pick(NamedTuple):
    face: int
    outcome: Outcome
    luck: int  # earned by the 6s that it leaves


def picks(naturals: Sequence[int], modifier: int) -> list[Pick]:
    """What picking each die would give."""
    faces = read(naturals, modifier)
    return [Pick(face, outcome_of(face), faces.count(6) - (face == 6)) for face in faces]


def needs_no_choice(pool: int, luck_at_table: int) -> bool:
    return pool == 1 and luck_at_table == 0


@cache
def odds(pool: int, modifier: int) -> dict[Outcome, Fraction]:
    """Exact, when the best die is picked. Only the top two dice can be that die."""
    top_two = icepool.d6.pool(pool).highest(2).expand()
    best = top_two.map(lambda faces: max(read(faces, modifier)), star=False)
    chances = dict.fromkeys(Outcome, Fraction(0))
    for face, ways in best.items():
        chances[outcome_of(face)] += Fraction(ways, best.denominator())
    return chances


def mercy_odds(pool: int) -> tuple[Fraction, Fraction, Fraction]:
    """The chances that the best die is a 1, in between, or a 6."""
    worst, best = Fraction(1, 6) ** pool, 1 - Fraction(5, 6) ** pool
    return worst, 1 - worst - best, best
