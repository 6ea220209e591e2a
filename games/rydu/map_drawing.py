"""Lays out the rooms of one level: inked if the players know them, and dashed if not."""

import textwrap
from typing import NamedTuple

from games.rydu import map_ink as ink
from games.rydu.models import Room
from games.rydu.rules.dungeon import Plan, Square
from games.rydu.rules.room_key import DIRECTIONS

ACROSS = DOWN = ink.STRIDE
_INKED, _DASHED, _OPEN = 80, 62, 40  # how far each is drawn from its square's centre
_STAIRS = {"U": "▲", "D": "▼"}


class Box(NamedTuple):
    """A room, or a square that an unexplored exit leads to."""

    at: str  # its centre, as "x y"
    name: str
    label: str
    caption: str  # on two lines, if need be
    key: str  # a room's primary key, or a square as "level,x,y"
    is_near: bool  # the party is in it, or one exit away

    @property
    def lines(self) -> list[tuple[int, str]]:
        """Its label and caption, each at its height, above the party's markers."""
        lines = [self.label, *self.caption.splitlines()]
        top = 4 - 7 * (len(lines) - 1) - 7 * self.is_near
        return [(top + 14 * place + (place == 1), line) for place, line in enumerate(lines)]


class Drawing(NamedTuple):
    view_box: str
    width: int
    height: int
    doors: str  # an SVG path, with the stairs
    secret_doors: str  # a path through those that have been found
    rooms: list[Box]
    unexplored: list[Box]
    floors: str = ""
    pillars: str = ""
    # For the GM alone:
    prepared: tuple[Box, ...] = ()
    unseen_ways: str = ""
    unseen_doors: tuple[tuple[int, int], ...] = ()

    @property
    def kinds_of_room(self) -> list[tuple[str, list[Box]]]:
        return [("room", self.rooms), ("room prepared", list(self.prepared))]


def square_key(square: Square) -> str:
    return ",".join(map(str, square))


def draw_level(
    level: list[Room], party: Room | None, previews: list[Room], plan: Plan, is_gm: bool = False
) -> Drawing:
    """`plan` has every room that the viewer may know of, drawn here or not."""
    exits = [(room, way) for room in level for way in room.exits]
    unseen = [(room, way) for room in level + previews if is_gm for way in room.unseen_exits]
    unexplored: dict[Square, Box] = {}
    for room, way in exits:
        beyond = room.square.toward(way)
        if (
            way not in _STAIRS
            and beyond not in plan
            and (beyond not in unexplored or room == party)
        ):
            unexplored[beyond] = _unexplored(room, way, room == party)

    spread = [(room.square, _INKED) for room in level]
    spread += [(room.square, _DASHED) for room in previews] + [(at, _OPEN) for at in unexplored]
    xs = [at.x * ACROSS + side for at, reach in spread for side in (-reach, reach)]
    ys = [at.y * DOWN + side for at, reach in spread for side in (-reach, reach)]
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    doors = dict.fromkeys(ink.door_or_stairs(room.square, way) for room, way in exits)
    secret = {ink.door_or_stairs(r.square, way) for r, way in exits if way in r.secret_exits}
    unseen_doors = (ink.doorway(r.square, w) for r, w in unseen if w in r.hidden_exits.strip("UD"))
    return Drawing(
        view_box=f"{min(xs)} {min(ys)} {width} {height}",
        width=width,
        height=height,
        doors="".join(door for door in doors if door not in secret),
        secret_doors="".join(sorted(secret)),
        rooms=[_room(room, room == party, plan, is_gm) for room in level],
        unexplored=list(unexplored.values()),
        floors="".join(ink.floor(room.square, room.exits) for room in level),
        pillars="".join(ink.pillars(room.square) for room in level),
        prepared=tuple(_room(room, False, plan, is_gm) for room in previews),
        unseen_ways="".join(ink.dashes(room.square, way) for room, way in unseen),
        unseen_doors=tuple(dict.fromkeys(unseen_doors)),
    )


def _short(text: str) -> str:
    words = text.removeprefix("a ").removeprefix("an ")
    return "\n".join(textwrap.wrap(words, 12, max_lines=2, placeholder="…"))


def _room(room: Room, has_party: bool, plan: Plan, is_gm: bool) -> Box:
    stairs = (way for way in room.exits_for(is_gm) if way in _STAIRS)
    marks = [_STAIRS[way] + "?" * (room.square.toward(way) not in plan) for way in stairs]
    marks += ["✎"] * bool(room.notes) + ["◆"] * bool(room.treasure_for(is_gm))
    label = " ".join((room.number_for(is_gm), *marks))
    standing = ", where the party is" * has_party + ", hidden" * room.hidden
    name = f"{room.title_for(is_gm)}{standing}. {room.exit_names_for(is_gm)}"
    caption = _short(room.name or room.feature or room.kind_name or "entrance" * (room.number == 1))
    return Box(ink.centre(room.square), name, label, caption, str(room.pk), has_party)


def _unexplored(room: Room, way: str, is_near: bool) -> Box:
    beyond = room.square.toward(way)
    name = DIRECTIONS[way] if is_near else f"{DIRECTIONS[way]} from room {room.number}"
    return Box(ink.centre(beyond), name, DIRECTIONS[way], "", square_key(beyond), is_near)
