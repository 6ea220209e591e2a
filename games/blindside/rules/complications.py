from games.blindside.charts import COMPLICATIONS
from sessions.dice import Dice

HURT = "you get hurt"
RAISE_HIGHEST = "add 1 point to highest Stat"
LOSE_FORESIGHT = "lose Foresight die"
ROLL_TWO = "roll two"


def roll_column(dice: Dice, *, rerolling_sixes: bool = False) -> int:
    while (face := dice.roll()) == 6 and rerolling_sixes:
        pass
    return face


def choices(column: int, foresight: int) -> list[str]:
    """The more Foresight a hero holds, the more rows they may pick from."""
    rows = [row for row in COMPLICATIONS if foresight >= int(row.rstrip("+"))]
    return list(dict.fromkeys([*(COMPLICATIONS[row][column - 1] for row in rows), HURT]))
