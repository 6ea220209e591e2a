"""Finds a table's charts, by key or by name. A chart's entries are read only once it is chosen."""

import re
from functools import partial

from sessions.charts import Chart
from sessions.dice import Dice
from sessions.models import OwnChart, Seat
from sessions.models.own_chart import stand_in
from sessions.parsing.charts.results import Result
from sessions.refusals import Forbidden, Stale
from sessions.state import TableState

Shelved = OwnChart | Chart


def own_charts(state: TableState) -> list[OwnChart]:
    return [own for own in state.rows(OwnChart) if not own.replaces]


def shelf(state: TableState, seat: Seat | None = None) -> list[Shelved]:
    """The table's own charts and then the game's: those that a seat may roll, or else all."""
    built_in = state.derived("charts", lambda: list(state.game.charts(state)))
    return [*own_charts(state), *(chart for chart in built_in if _may_roll(seat, chart))]


def _may_roll(seat: Seat | None, chart: Chart) -> bool:
    return seat is None or seat.leads or chart.for_players


def shelved(state: TableState, seat: Seat, key: str) -> Shelved:
    for each in shelf(state):
        if each.key == key:
            if isinstance(each, Chart) and not _may_roll(seat, each):
                raise Forbidden(f"{each.title} is the GM's to roll.")
            return each
    raise Stale("That chart is no longer here.")


def own_row(state: TableState, each: Shelved) -> OwnChart | None:
    return each if isinstance(each, OwnChart) else stand_in(state, each)


def opened(state: TableState, each: Shelved) -> Chart:
    if isinstance(each, OwnChart):
        return each.as_chart()
    own = stand_in(state, each)
    return own.in_place_of(each) if own else each


def folded(name: str) -> str:
    """A name as it is compared: in any case, and with either kind of apostrophe."""
    return " ".join(re.sub("[‘’]", "'", name).casefold().split()).strip('"“”')


def chart_named(state: TableState, seat: Seat | None, name: str) -> Chart | None:
    def by_name() -> dict[str, Shelved]:
        return {folded(each.title): each for each in reversed(shelf(state, seat))}

    found = state.derived(("charts by name", seat and seat.leads), by_name).get(folded(name))
    return opened(state, found) if found else None


def new_result(state: TableState, dice: Dice) -> Result:
    # Whoever wrote a link led the table, so it reaches the GM's charts too.
    return Result(dice, partial(chart_named, state, None))


def _finish(state: TableState, chart: Chart, text: str, dice: Dice) -> str:
    return new_result(state, dice).finish(chart, text)


OwnChart.finisher = _finish
