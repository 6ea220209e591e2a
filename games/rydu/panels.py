from collections.abc import Hashable
from functools import partial
from hashlib import sha256
from typing import Any, NamedTuple

from django.core.cache import cache
from django.http import QueryDict
from django.utils.safestring import SafeString

from games.rydu import maps, world
from games.rydu.map_drawing import draw_level, square_key
from games.rydu.models import Dungeon, Foe, HouseRules, Room
from games.rydu.rules import dungeon as rules
from sessions.panels import NO_DRAFT, Panel, Standing
from sessions.state import TableState


class Stage(Panel):
    id = "stage"
    template = "rydu/panels/stage.html"
    watches = (Foe,)

    def context(self, state: TableState, view: Standing, draft: QueryDict) -> dict[str, Any]:
        return {"foes": [foe for foe in state.rows(Foe) if view.is_gm or not foe.hidden]}


class House(Panel):
    id = "house-rules"
    template = "rydu/panels/house.html"
    watches = (HouseRules,)

    def context(self, state: TableState, view: Standing, draft: QueryDict) -> dict[str, Any]:
        return {"departures": world.house_rules(state).departures}


class Exit(NamedTuple):
    way: str
    name: str
    square: str
    is_known: bool


def exits_of(state: TableState, room: Room) -> list[Exit]:
    plan = maps.plan_of(state)
    beyond = ((way, room.square.toward(way)) for way in room.exits)
    return [Exit(way, room.exit_name(way), square_key(to), to in plan) for way, to in beyond]


class DungeonMap(Panel):
    id = "dungeon"
    template = "rydu/panels/dungeon.html"
    watches = (Dungeon, Room)

    def render(self, state: TableState, view: Hashable, draft: QueryDict = NO_DRAFT) -> SafeString:
        """A big map is slow to draw and seldom changes, so it is kept under all that it shows."""
        draw = partial(super().render, state, view, draft)
        dungeon = maps.dungeon_of(state)
        if dungeon is None:
            return draw()
        shown = repr((maps.stamp(state), dungeon.party_room_id, view, draft.get("level"))).encode()
        return SafeString(cache.get_or_set(f"map:{sha256(shown).hexdigest()}", draw, timeout=3600))

    def context(self, state: TableState, view: Standing, draft: QueryDict) -> dict[str, Any]:
        dungeon = maps.dungeon_of(state)
        if dungeon is None:
            return {}
        plan = maps.plan_of(state)
        party = state.derived("party room", lambda: maps.rooms(state).get(pk=dungeon.party_room_id))
        levels = sorted({square.level for square in plan})
        level = next((each for each in levels if str(each) == draft.get("level")), party.level)
        rooms = state.derived(("level", level), lambda: list(maps.rooms(state).filter(level=level)))
        previews = [room for room in rooms if room.number is None and view.is_gm]
        known = [room for room in rooms if room.number]
        return {
            "dungeon": dungeon,
            "party": party,
            "levels": levels,
            "level": level,
            "map": draw_level(known, party, previews, plan, view.is_gm),
            "treasure": party.treasure_for(view.is_gm),
            "may_search": not party.searched or party.written_treasure_for(view.is_gm),
            "stairs": [each for each in exits_of(state, party) if each.way in "UD"],
            "is_dead_end": not rules.unexplored(plan),
        }
