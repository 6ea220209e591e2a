"""Gives each room of a key a square, from nothing but where its exits lead."""

from collections import deque
from collections.abc import Mapping, Sequence
from math import isqrt
from typing import NamedTuple

from games.rydu.rules.dungeon import ENTRANCE, OPPOSITE, Square


class Passage(NamedTuple):
    """An exit, between rooms that are given by their places in the key."""

    room: int
    way: str  # "" leaves it to the layout
    to: int | None

    def reversed(self) -> "Passage":
        assert self.to is not None
        return Passage(self.to, OPPOSITE.get(self.way, ""), self.room)


class Clash(Exception):
    """Following an exit would put a room on the square of another."""

    def __init__(self, passage: Passage, room: int, other: int) -> None:
        self.passage, self.room, self.other = passage, room, other


def lay_out(rooms: int, passages: Sequence[Passage], levels: Mapping[int, int]) -> list[Square]:
    """The first room is the entrance. Groups that no exit joins stand apart, in rows."""
    leaving: list[list[tuple[Passage, Passage]]] = [[] for _ in range(rooms)]
    for passage in passages:
        leaving[passage.room].append((passage, passage))
        if passage.to is not None:
            leaving[passage.to].append((passage.reversed(), passage))
    squares: dict[int, Square] = {}
    shelf = _Shelf(width=max(8, 2 * isqrt(rooms)))
    for first in range(rooms):
        if first in squares:
            continue
        group = _group_from(first, leaving)
        told = (levels[room] - at.level for room, at in sorted(group.items()) if room in levels)
        down = next(told, 0)
        doorsteps = [at.toward(p.way) for r, at in group.items() for p, _ in leaving[r] if p.way]
        east, south = shelf.make_room_for([*group.values(), *doorsteps])
        for room, (level, x, y) in group.items():
            squares[room] = Square(level + down, x + east, y + south)
    _, left, top = squares.get(0, ENTRANCE)
    return [Square(at.level, at.x - left, at.y - top) for _, at in sorted(squares.items())]


def _group_from(first: int, leaving: list[list[tuple[Passage, Passage]]]) -> dict[int, Square]:
    group, taken = {first: ENTRANCE}, {ENTRANCE: first}
    # Exits with a direction go first, so that those with none take only what is left.
    directed: deque[tuple[Passage, Passage]] = deque()
    loose: deque[tuple[Passage, Passage]] = deque()

    def follow_from(room: int) -> None:
        for pair in leaving[room]:
            (directed if pair[0].way else loose).append(pair)

    follow_from(first)
    while directed or loose:
        (room, way, to), written = (directed or loose).popleft()
        if to is None or to in group:
            continue
        spoken_for = {each.way for each, _ in leaving[room]}
        spoken_for |= {OPPOSITE.get(each.way, "") for each, _ in leaving[to]}
        ways = way or (w for w in "ESWNDU" if w not in spoken_for)
        square = next((at for w in ways if (at := group[room].toward(w)) not in taken), None)
        if square is None and way:
            raise Clash(written, to, taken[group[room].toward(way)])
        if square:
            group[to], taken[square] = square, to
            follow_from(to)
    return group


class _Shelf:
    def __init__(self, width: int) -> None:
        self.width = width
        self.x = self.y = self.next_row = 0

    def make_room_for(self, squares: list[Square]) -> tuple[int, int]:
        """How far east and south to move these squares, to leave a gap all round them."""
        xs, ys = [square.x for square in squares], [square.y for square in squares]
        if self.x >= self.width:
            self.x, self.y = 0, self.next_row
        move = self.x - min(xs), self.y - min(ys)
        self.x += max(xs) - min(xs) + 2
        self.next_row = max(self.next_row, self.y + max(ys) - min(ys) + 2)
        return move
