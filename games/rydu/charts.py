"""Rydu's lists, from lists.toml."""

import tomllib
from importlib.resources import files
from typing import NamedTuple

from sessions.dice import Dice, draw

_lists = tomllib.loads(files(__package__).joinpath("lists.toml").read_text("utf-8"))


class Beast(NamedTuple):
    name: str
    hit_dice: int
    damage: int
    tags: str
    about: str
    instinct: str
    moves: str  # one a line


AGENDA: list[str] = _lists["agenda"]
PRINCIPLES: list[str] = _lists["principles"]
WORLD_MOVES: list[str] = _lists["world_moves"]
INSPIRATION: dict[str, list[str]] = _lists["inspiration"]
QUIRKS: dict[str, str] = _lists["quirks"]
TRAITS: dict[str, dict[str, list[str]]] = _lists["traits"]
DUNGEON: dict[str, list[str]] = _lists["dungeon"]
BESTIARY = [
    Beast(**beast | {"tags": ", ".join(beast["tags"]), "moves": "\n".join(beast["moves"])})
    for beast in _lists["bestiary"]
]


def _names(genre: str) -> dict[str, list]:
    return _lists["names"].get(genre, _lists["names"]["modern"])


def first_names(genre: str, *kinds: str) -> list[str]:
    columns = (column for kind in kinds or ("female", "male") for column in _names(genre)[kind])
    return [name for column in columns for name in column]


def last_names(genre: str) -> list[str]:
    return _names(genre)["last"]


def roll_name(dice: Dice, genre: str) -> str:
    return f"{draw(dice, first_names(genre))} {draw(dice, last_names(genre))}"
