from enum import StrEnum

from games.blindside.charts import COMPLICATION
from sessions.charts import Chart, Row
from sessions.dice import Dice


class Effect(StrEnum):
    """The keys of the Complications that change a sheet or a roll."""

    HURT = "hurt"
    RAISE_HIGHEST = "raise-highest"
    LOSE_FORESIGHT = "lose-foresight"
    ROLL_TWO = "roll-two"


_FORESIGHT_NEEDED = (4, 1, 0)  # to open each row
_PUBLISHED = {row.key: row for row in COMPLICATION.rows}
# Their published words, which no rule reads.
HURT, RAISE_HIGHEST, LOSE_FORESIGHT, ROLL_TWO = (_PUBLISHED[effect].text for effect in Effect)


def roll_column(dice: Dice, *, rerolling_sixes: bool = False) -> int:
    while (face := dice.roll()) == 6 and rerolling_sixes:
        pass
    return face


def open_entries(column: int, foresight: int, chart: Chart = COMPLICATION) -> list[Row]:
    """More Foresight opens more rows, and getting hurt is always open."""
    rows = zip(_FORESIGHT_NEEDED, chart.columns, strict=True)
    opened = [entries[column - 1] for needed, entries in rows if foresight >= needed]
    if not any(row.key == Effect.HURT for row in opened):
        opened.append(next(r for r in (*chart.rows, *COMPLICATION.rows) if r.key == Effect.HURT))
    return opened


def choices(column: int, foresight: int) -> list[str]:
    return [row.text for row in open_entries(column, foresight)]
