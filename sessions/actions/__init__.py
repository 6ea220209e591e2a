"""The actions and dialogs that every game shares."""

from sessions.actions import charts, entries, heroes, rolls, safety, screen, seats, table, talk

MODULES = (charts, entries, heroes, rolls, safety, screen, seats, table, talk)
