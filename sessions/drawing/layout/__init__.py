"""The panels that every table has."""

from sessions.drawing.layout.clocks import Clocks
from sessions.drawing.layout.desk import Desk
from sessions.drawing.layout.frame import Banners, Bar, WhatNow
from sessions.drawing.layout.hand import Sheet, Turn, hero_context
from sessions.drawing.layout.move import WhoseMove
from sessions.drawing.layout.party import Awaited, Party, PartyMember, Waiting, WaitingFor
from sessions.drawing.layout.voice import Voice
from sessions.panels import Panel
from sessions.state import TableState

__all__ = ["hero_context", "panels_of", "rows_of"]

_CORE = (
    Bar(),
    Banners(),
    Sheet(),
    Party(),
    Desk(),
    Clocks(),
    Waiting(),
    Turn(),
    WhoseMove(),
    Voice(),
    WhatNow(),
)


def panels_of(state: TableState) -> tuple[Panel, ...]:
    game = state.game
    return *_CORE, *game.world_panels, *game.top_panels, *game.dock_panels


def rows_of(state: TableState) -> list[Panel]:
    """The parts of other panels that are sent alone when one hero changes."""
    return [row(hero) for hero in state.heroes for row in (PartyMember, Awaited, WaitingFor)]
