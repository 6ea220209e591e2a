"""Lays out one level of the dungeon as SVG shapes."""

import textwrap
from typing import NamedTuple

from games.rydu.models import Room
from games.rydu.rules.dungeon import Plan, Square

ACROSS, DOWN = 96, 78  # from the centre of one square to the next
_DOORS = {"N": "north", "E": "east", "S": "south", "W": "west"}
_STAIRS = {"U": "▲", "D": "▼"}


class Box(NamedTuple):
    """A room, or a square that an unexplored exit leads to."""

    at: str  # its centre, as "x y"
    name: str
    label: str
    caption: str
    key: str  # a room's primary key, or a square as "level,x,y"
    is_near: bool  # the party is in it, or one exit away


class Drawing(NamedTuple):
    view_box: str
    width: int
    height: int
    doors: str  # an SVG path
    secret_doors: str
    rooms: list[Box]
    unexplored: list[Box]


def square_key(square: Square) -> str:
    return ",".join(map(str, square))


def draw_level(
    level: list[Room], party: Room, previews: list[Room], plan: Plan, is_gm: bool = False
) -> Drawing:
    known = {room.square for room in level}
    previewed = {room.square: room for room in previews}
    doors: dict[frozenset[Square], tuple[str, bool]] = {}
    unexplored: dict[Square, Box] = {}
    for room in level:
        for way in room.exits:
            if way not in _DOORS:
                continue
            beyond = room.square.toward(way)
            ends = frozenset((room.square, beyond))
            if ends not in doors or way in room.secret_exits:
                doors[ends] = f"M{_centre(room.square)}L{_centre(beyond)}", way in room.secret_exits
            if beyond not in known and (beyond not in unexplored or room == party):
                unexplored[beyond] = _unexplored(room, way, room == party, previewed.get(beyond))

    xs, ys = ([getattr(square, axis) for square in (*known, *unexplored)] for axis in "xy")
    width, height = (max(xs) - min(xs) + 1) * ACROSS, (max(ys) - min(ys) + 1) * DOWN
    corner = f"{min(xs) * ACROSS - ACROSS // 2} {min(ys) * DOWN - DOWN // 2}"
    return Drawing(
        view_box=f"{corner} {width} {height}",
        width=width,
        height=height,
        doors="".join(path for path, secret in doors.values() if not secret),
        secret_doors="".join(path for path, secret in doors.values() if secret),
        rooms=[_room(room, room == party, plan, is_gm) for room in level],
        unexplored=list(unexplored.values()),
    )


def _centre(square: Square) -> str:
    return f"{square.x * ACROSS} {square.y * DOWN}"


def _short(text: str) -> str:
    words = text.removeprefix("a ").removeprefix("an ")
    return words if len(words) <= 13 else textwrap.wrap(words, 12)[0] + "…"


def _room(room: Room, has_party: bool, plan: Plan, is_gm: bool) -> Box:
    stairs = (way for way in room.exits if way in _STAIRS)
    marks = [_STAIRS[way] + "?" * (room.square.toward(way) not in plan) for way in stairs]
    marks += ["✎"] * bool(room.notes) + ["◆"] * bool(room.treasure_for(is_gm))
    label = " ".join((str(room.number), *marks))
    name = f"{room}{', where the party is' * has_party}: {room.description}. {room.exit_names}"
    caption = _short(room.feature or room.kind_name or "entrance")
    return Box(_centre(room.square), name, label, caption, str(room.pk), has_party)


def _unexplored(room: Room, way: str, is_near: bool, preview: Room | None) -> Box:
    beyond = room.square.toward(way)
    name = _DOORS[way] if is_near else f"{_DOORS[way]} from room {room.number}"
    caption = _short(preview.feature or preview.kind_name) if preview else ""
    return Box(_centre(beyond), name, _DOORS[way], caption, square_key(beyond), is_near)
