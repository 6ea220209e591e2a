"""The actions and dialogs that every game shares."""

from sessions.actions import (
    charts,
    entries,
    evenings,
    heroes,
    notebook,
    rolls,
    safety,
    screen,
    seats,
    table,
    talk,
)

MODULES = (charts, entries, evenings, heroes, notebook, rolls, safety, screen, seats, table, talk)
