from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from sessions.cards import Tone


class Band(NamedTuple):
    """A stretch of the odds bar. `start` and `width` are percentages."""

    label: str
    tone: Tone
    start: str
    width: str
    percent: str


def bands(chances: Mapping[tuple[str, Tone], Fraction]) -> list[Band]:
    drawn, start = [], Fraction(0)
    for (label, tone), chance in chances.items():
        drawn.append(Band(label, tone, _share(start), _share(chance), _percent(chance)))
        start += chance
    return drawn


def _share(chance: Fraction) -> str:
    return f"{float(chance):.2%}"


def _percent(chance: Fraction) -> str:
    rounded = f"{float(chance):.0%}"
    if 0 < chance < 1:
        return {"0%": "<1%", "100%": ">99%"}.get(rounded, rounded)
    return rounded
