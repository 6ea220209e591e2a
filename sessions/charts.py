"""A list to roll on or pick from, whether a game's or the table's own."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import accumulate, product
from typing import NamedTuple, Self

from sessions.cards import Die, Offer
from sessions.dice import Dice, draw

Spans = tuple[tuple[int, int], ...]  # "1, 4-6" is ((1, 1), (4, 6))
_REROLLS = 50


class _Weighted(NamedTuple):
    text: str
    weight: int = 1  # how many of the ways that the dice can fall give it


class Row(_Weighted):
    """An entry. It unpacks and compares as (text, weight).

    A rule hangs on its `key`, never on its words or its place. A GM's copy keeps the keys,
    and a row that the GM adds has none.
    """

    key = ""
    faces: Spans = ()  # the totals that give it, in a chart that names its dice

    def __new__(cls, text: str, weight: int = 1, key: str = "", faces: Spans = ()) -> Self:
        row = super().__new__(cls, text, weight)
        row.key, row.faces = key, faces
        return row


Column = tuple[Row, ...]


def column(texts: Iterable[str]) -> Column:
    return tuple(Row(text) for text in texts)


def keyed(texts: Mapping[str, str]) -> Column:
    """Rows from {key: words}. A key is one line of 60 characters at most, with no braces."""
    return tuple(Row(text, key=key) for key, text in texts.items())


class ChartDice(NamedTuple):
    """Dice that are added up, as 2d6 is, or read as digits, as d66 is."""

    sides: tuple[int, ...]
    plus: int = 0
    digits: bool = False

    def __str__(self) -> str:
        if self.digits:
            return "d" + "".join(map(str, self.sides))
        counts = Counter(self.sides).items()
        named = "+".join(f"{count if count > 1 else ''}d{sides}" for sides, count in counts)
        return named + (f"{self.plus:+}" if self.plus else "")

    def total(self, faces: Iterable[int]) -> int:
        return int("".join(map(str, faces))) if self.digits else sum(faces) + self.plus

    def ways(self) -> dict[int, int]:
        """How many ways there are to make each total, from the lowest to the highest."""
        if self.digits:
            falls = product(*(range(1, sides + 1) for sides in self.sides))
            return {self.total(faces): 1 for faces in falls}
        counts = [1]
        for sides in self.sides:
            sums = [0] * sides + list(accumulate(counts + [0] * (sides - 1)))
            counts = [high - low for low, high in zip(sums, sums[sides:], strict=False)]
        return dict(enumerate(counts, len(self.sides) + self.plus))


class Landing(NamedTuple):
    row: Row
    dice: tuple[Die, ...] = ()  # where the chart names its dice
    total: int | None = None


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
    offers_by_key: Mapping[str, tuple[Offer, ...]] = field(default_factory=dict)
    dice: ChartDice | None = None  # without any, one die covers the rows' weights
    added: Column = ()  # see plus()
    together: bool = False  # a roll gives something from every column, not from one of them
    goes_on: bool = False  # dice and {Other charts} in its entries are rolled in turn

    # A GM may put their own in its place: draw from `sessions.models.chart_at(state, chart)`.
    # Theirs has as many columns if this has `labels`, and otherwise one.
    replaceable: bool = False
    fewest: int = 2  # rows in each column of theirs
    longest: int = 200  # characters in an entry of theirs
    same_size: bool = False  # rules go by position, so theirs has as many rows, all equally likely

    hidden: bool = False  # one of the table's own, that only the GM knows of

    @property
    def rows(self) -> Column:
        return tuple(row for rows in self.columns for row in rows)

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(row.text for row in self.rows)

    def plus(self, added: Iterable[Row]) -> "Chart":
        """With rows that play has added for now, such as a foe's moves. A copy leaves them out."""
        if not (added := tuple(added)):
            return self
        rows = self.columns[-1]
        usual = sum(row.weight for row in rows) // len(rows)
        rows += tuple(Row(row.text, row.weight * usual, row.key) for row in added)
        columns = (*self.columns[:-1], rows)
        return replace(self, columns=columns, dice=None, added=self.added + added)

    def offers_of(self, row: Row, text: str) -> tuple[Offer, ...]:
        return (*self.offers(text), *self.offers_by_key.get(row.key, ()))

    def roll(self, dice: Dice, column_number: int | None = None) -> str:
        return self.roll_row(dice, column_number).text

    def roll_row(self, dice: Dice, column_number: int | None = None) -> Row:
        """The final words, with the key of the row that gave them."""
        row = self.land(dice, column_number).row
        return Row(self.finish(row.text, dice), row.weight, row.key)

    def land(self, dice: Dice, column_number: int | None = None) -> Landing:
        """Where the dice fall. A roll that lands in a gap is rolled again."""
        rows = draw(dice, self.columns) if column_number is None else self.columns[column_number]
        if self.dice:
            for _ in range(_REROLLS):
                thrown = tuple(Die(dice.roll(sides), sides) for sides in self.dice.sides)
                total = self.dice.total(die.face for die in thrown)
                for row in rows:
                    if any(low <= total <= high for low, high in row.faces):
                        return Landing(row, thrown, total)
        # A chart that is nearly all gaps ends up here too, with the same odds.
        tops = list(accumulate(row.weight for row in rows))
        face = dice.roll(tops[-1])
        return Landing(next(row for row, top in zip(rows, tops, strict=True) if face <= top))


def faces_of(rows: Column) -> list[str]:
    """The faces that give each row, as "3", "1–2" or "1, 4–6"."""
    if all(row.faces for row in rows):
        return [told(row.faces) for row in rows]
    tops = accumulate(row.weight for row in rows)
    return [told(((top - row.weight + 1, top),)) for row, top in zip(rows, tops, strict=True)]


def told(faces: Spans) -> str:
    return ", ".join(str(low) if low == high else f"{low}–{high}" for low, high in faces)
