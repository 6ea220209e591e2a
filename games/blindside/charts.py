"""Blindside's lists, from lists.toml."""

import tomllib
from importlib.resources import files

from sessions.charts import Chart, column

_lists = tomllib.loads(files(__package__).joinpath("lists.toml").read_text("utf-8"))

STAT_PAIRS: list[list[str]] = _lists["stat_pairs"]
STAT_AT_FIVE: dict[str, str] = _lists["stat_at_five"]
RESOURCES: list[str] = _lists["resources"]
SCENE_MAP: list[list[str]] = _lists["scene_map"]
COMPLICATIONS: dict[str, list[str]] = _lists["complications"]
FOCUS: dict[str, dict] = _lists["focus"]
NAMES: dict[str, list[str]] = _lists["names"]


def _chart(key: str, title: str, *columns: list[str], for_players: bool = False) -> Chart:
    return Chart(key, title, tuple(map(column, columns)), for_players=for_players)


DISASTER = _chart("disaster", "Disasters", _lists["disaster"])
PLACE = _chart("place", "Places", *_lists["places"])
LOCATION = _chart("location", "Locations", *_lists["locations"])
CONFLICT = _chart("conflict", "Conflicts", *_lists["conflict"])
DRAMATIC_MOVE = _chart("dramatic", "Dramatic Moves", *_lists["dramatic_moves"].values())
ACTOR_MOVE = _chart("actor", "Actor Moves", _lists["actor_move"])
DURESS = _chart("duress", "Duress", _lists["duress"])
DEBILITY = _chart("debility", "Debilities", *_lists["debilities"], for_players=True)
ACT = _chart("act", "Foresight acts", _lists["foresight_act"], for_players=True)
TRAIT = _chart(
    "trait",
    "Traits",
    *_lists["starting_traits"]["low"],
    *_lists["starting_traits"]["high"],
    for_players=True,
)
COMPLICATION = Chart(
    "complication",
    "Complications",
    tuple(map(column, COMPLICATIONS.values())),
    labels=tuple(f"Foresight {row}" for row in COMPLICATIONS),
)
