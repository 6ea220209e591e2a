"""Reads and writes a table's dungeon, fetching no more rooms than it needs."""

from django.db.models import QuerySet, Sum

from games.rydu.models import Dungeon, Room
from games.rydu.rules import dungeon as rules
from games.rydu.rules.dungeon import Plan, Square
from sessions.state import TableState


def dungeon_of(state: TableState) -> Dungeon | None:
    return next(iter(state.rows(Dungeon)), None)


def party_room(state: TableState) -> Room | None:
    dungeon = dungeon_of(state)
    return dungeon.party_room if dungeon else None


def rooms(state: TableState) -> QuerySet[Room]:
    """Every room, the GM's previews too."""
    return Room.objects.filter(table=state.table)


def known_rooms(state: TableState) -> QuerySet[Room]:
    return rooms(state).filter(number__isnull=False)


def stamp(state: TableState) -> int:
    """Changes whenever a room comes, goes or changes."""
    return state.derived("stamp", lambda: rooms(state).aggregate(all=Sum("stamp"))["all"])


def room_at(state: TableState, square: Square) -> Room | None:
    return rooms(state).filter(**square._asdict()).first()


def plan_of(state: TableState) -> Plan:
    def read() -> Plan:
        found = known_rooms(state).values_list("level", "x", "y", "exits")
        return {Square(level, x, y): exits for level, x, y, exits in found}

    return state.derived("plan", read)


def note_new_layout(state: TableState) -> None:
    dungeon = dungeon_of(state)
    assert dungeon
    dungeon.set(layout=dungeon.layout + 1)


def set_exits(state: TableState, room: Room, exits: str, secret: str = "") -> None:
    """Saves a room with these exits, and gives its neighbours the other side of each."""
    changed = rules.with_exits(plan_of(state), room.square, exits)
    secret_exits = "".join(way for way in exits if way in room.secret_exits + secret)
    room.set(exits=changed.pop(room.square), secret_exits=secret_exits)
    for square, theirs in changed.items():
        neighbour = room_at(state, square)
        assert neighbour
        neighbour.match_neighbour(theirs)
    note_new_layout(state)
