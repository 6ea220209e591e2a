from typing import Any

from django.http import QueryDict

from games.rydu import world
from games.rydu.map_panel import DungeonMap
from games.rydu.models import HouseRules
from games.rydu.room_exits import Exit, exits_of
from games.rydu.stage_panel import Stage
from sessions.panels import Panel, Standing
from sessions.state import TableState

__all__ = ["DungeonMap", "Exit", "House", "Stage", "exits_of"]


class House(Panel):
    id = "house-rules"
    template = "rydu/panels/house.html"
    watches = (HouseRules,)

    def context(self, state: TableState, view: Standing, draft: QueryDict) -> dict[str, Any]:
        return {"departures": world.house_rules(state).departures}
