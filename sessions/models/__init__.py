from sessions.models.log import Audience, Entry, Kind, Mark, PlaySession, Step
from sessions.models.note import Note
from sessions.models.own_chart import ChartBody, OwnChart, chart_at
from sessions.models.presence import Presence
from sessions.models.rows import OpenRoll, TableRow
from sessions.models.table import Role, Seat, Seating, Table, Topic, new_token

__all__ = [
    "Audience",
    "ChartBody",
    "Entry",
    "Kind",
    "Mark",
    "Note",
    "OpenRoll",
    "OwnChart",
    "PlaySession",
    "Presence",
    "Role",
    "Seat",
    "Seating",
    "Step",
    "Table",
    "TableRow",
    "Topic",
    "chart_at",
    "new_token",
]
