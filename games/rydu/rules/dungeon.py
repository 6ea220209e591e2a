"""A dungeon that draws itself, on a square grid in levels."""

from collections.abc import Mapping
from typing import NamedTuple

from games.rydu.charts import BESTIARY, DUNGEON
from sessions.dice import Dice, draw
from sessions.refusals import Refusal

MAX_ROOMS = 500
WAYS = "NESWUD"  # by the face of the die
WAY_NAMES = dict(zip(WAYS, DUNGEON["exit"], strict=True))
OPPOSITE = dict(zip(WAYS, "SWNEDU", strict=True))
_STEPS = {"N": (0, 0, -1), "E": (0, 1, 0), "S": (0, 0, 1), "W": (0, -1, 0)}
_STEPS |= {"U": (-1, 0, 0), "D": (1, 0, 0)}
LOOKS_EMPTY = "looks empty"


class Square(NamedTuple):
    level: int
    x: int
    y: int

    def toward(self, way: str) -> "Square":
        down, east, south = _STEPS[way]
        return Square(self.level + down, self.x + east, self.y + south)


ENTRANCE = Square(1, 0, 0)

# Each known room's exits, as letters of WAYS.
Plan = Mapping[Square, str]


def in_order(ways: str) -> str:
    return "".join(way for way in WAYS if way in ways)


def unexplored(plan: Plan) -> set[Square]:
    """The squares that some exit leads to and nobody has entered."""
    return {square.toward(way) for square, exits in plan.items() for way in exits} - plan.keys()


def ways_in(plan: Plan, square: Square) -> str:
    """The exits that a room must have, to agree with its neighbours'."""
    return "".join(way for way in WAYS if OPPOSITE[way] in plan.get(square.toward(way), ""))


def with_exits(plan: Plan, square: Square, exits: str) -> dict[Square, str]:
    """The rooms that change when one gets these exits: a door has two sides."""
    changed = {square: in_order(exits)}
    for way, back in OPPOSITE.items():
        beyond = square.toward(way)
        if beyond in plan and (way in exits) != (back in plan[beyond]):
            changed[beyond] = in_order(plan[beyond].replace(back, "") + back * (way in exits))
    return changed


def roll_exit(dice: Dice, has: str) -> str:
    """An exit that the room lacks, or "" if it has all six."""
    if set(has) >= set(WAYS):
        return ""
    while (way := draw(dice, WAYS)) in has:
        pass
    return way


def roll_exits(dice: Dice, has: str) -> str:
    for _ in range(draw(dice, (1, 1, 1, 2, 2, 3))):
        has += roll_exit(dice, has)
    return has


def another_way(dice: Dice, has: str) -> str:
    if way := roll_exit(dice, has):
        return way
    raise Refusal("This room has every exit there is. Move to another room and look there.")


class Area(NamedTuple):
    theme: str = ""
    rooms_left: int = 0

    def after_a_room(self, dice: Dice) -> "Area":
        """The area that the next room is in, with that room used up."""
        if self.rooms_left:
            return Area(self.theme, self.rooms_left - 1)
        return Area(draw(dice, DUNGEON["theme"]), dice.roll() - 1)


class Contents(NamedTuple):
    kind: str = ""  # monster, hazard, special or empty; the first room has none
    feature: str = ""  # which monster, hazard or special

    @property
    def hazard_lurks(self) -> bool:
        return self.feature == LOOKS_EMPTY


def roll_impression(dice: Dice) -> str:
    return draw(dice, DUNGEON["first_impression"])


def roll_contents(dice: Dice) -> Contents:
    kind = draw(dice, DUNGEON["contents"])
    if kind == "monster":
        return _monster(dice)
    return Contents(kind, "" if kind == "empty" else draw(dice, DUNGEON[kind]))


def roll_lurking_hazard(dice: Dice) -> Contents:
    hazard = draw(dice, DUNGEON["hazard"])
    return _monster(dice) if hazard == LOOKS_EMPTY else Contents("hazard", hazard)


def _monster(dice: Dice) -> Contents:
    return Contents("monster", draw(dice, BESTIARY).name)


def secret_door(dice: Dice, contents: Contents, has: str) -> str:
    return roll_exit(dice, has) if contents == Contents("special", "secret door") else ""


def roll_treasure(dice: Dice, kind: str) -> tuple[int, str]:
    """The die, and what was found, if anything."""
    face = dice.roll()
    found = face <= {"monster": 3, "hazard": 2}.get(kind, 1)
    return face, draw(dice, DUNGEON["treasure"]) if found else ""
