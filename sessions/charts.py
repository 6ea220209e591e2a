"""A list to roll on or pick from, whether a game's or the table's own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from sessions.cards import Offer
from sessions.dice import Dice, draw


class Row(NamedTuple):
    text: str
    weight: int = 1  # how many faces give it


Column = tuple[Row, ...]


def column(texts: Iterable[str]) -> Column:
    return tuple(Row(text) for text in texts)


@dataclass(frozen=True)
class Chart:
    key: str
    title: str
    columns: tuple[Column, ...]
    labels: tuple[str, ...] = ()  # the columns' headings, where they have any
    for_players: bool = False  # otherwise it is one of the story controls
    # Turns a row into its final words, rolling further where the row names another list.
    finish: Callable[[str, Dice], str] = lambda text, dice: text
    offers: Callable[[str], tuple[Offer, ...]] = lambda text: ()

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(row.text for rows in self.columns for row in rows)

    def roll(self, dice: Dice, column_number: int | None = None) -> str:
        rows = draw(dice, self.columns) if column_number is None else self.columns[column_number]
        tops = list(accumulate(row.weight for row in rows))
        face = dice.roll(tops[-1])
        text = next(row.text for row, top in zip(rows, tops, strict=True) if face <= top)
        return self.finish(text, dice)


def faces_of(rows: Column) -> list[str]:
    """The faces that give each row, as "3" or "1–2"."""
    tops = accumulate(row.weight for row in rows)
    return [
        str(top) if row.weight == 1 else f"{top - row.weight + 1}–{top}"
        for row, top in zip(rows, tops, strict=True)
    ]
