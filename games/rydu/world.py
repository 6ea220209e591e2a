"""Rydu's charts, as they stand at one table."""

from games.rydu import charts
from games.rydu.maps import party_room
from games.rydu.models import Foe
from sessions.cards import Offer
from sessions.charts import Chart, column
from sessions.dice import draw
from sessions.state import TableState

ROLL_A_HAZARD = "roll a hazard"


def world_moves(state: TableState) -> Chart:
    foes = (foe for foe in state.rows(Foe) if foe.is_fighting)
    moves = [f"{foe.name}: {move}" for foe in foes for move in foe.moves.splitlines() if move]
    room = party_room(state)
    lurking = [ROLL_A_HAZARD] if room and room.contents.hazard_lurks else []
    hazard = Offer("Roll the hazard", "rydu.roll_hazard", for_leaders=True)
    return Chart(
        "world",
        "World Moves",
        (column([*charts.WORLD_MOVES, *moves, *lurking]),),
        offers=lambda text: (hazard,) if text == ROLL_A_HAZARD else (),
    )


def _names(genre: str) -> Chart:
    kinds = ("female", "male")
    return Chart(
        f"{genre}-names",
        f"{genre.capitalize()} names",
        tuple(column(charts.first_names(genre, kind)) for kind in kinds),
        for_players=True,
        finish=lambda first, dice: f"{first} {draw(dice, charts.last_names(genre))}",
    )


# The Bonus column takes effect by itself, so it is rolled from a full hit's card instead.
_WORDS = ("complication", "problem", "dire")
FIXED = (
    Chart(
        "inspiration",
        "Inspiration",
        tuple(column(charts.INSPIRATION[name]) for name in _WORDS),
        labels=tuple(name.capitalize() for name in _WORDS),
        for_players=True,
    ),
    _names("fantasy"),
    _names("modern"),
    Chart("quirks", "Quirks", (column(charts.QUIRKS),), for_players=True),
    Chart("bestiary", "Bestiary", (column(beast.name for beast in charts.BESTIARY),)),
    *(
        Chart(f"dungeon-{name}", f"Dungeon {name.replace('_', ' ')}", (column(entries),))
        for name, entries in charts.DUNGEON.items()
    ),
)
