"""An update is the HTML that takes a seat's page from one revision to another."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from django.utils.safestring import SafeString

from characters.models import Hero
from characters.tracking import Changes
from sessions import log
from sessions.layout import PartyMember, panels_of
from sessions.models import Entry, Seat, Seating, Table
from sessions.state import TableState

if TYPE_CHECKING:
    from sessions.play import Play

# A page that has missed more entries than this gets the log afresh.
FAR_BEHIND = 100


def after(play: "Play") -> dict[int, str]:
    """Each seat's update for one command. Seats that see the same thing share one rendering."""
    state, changes = play.state, play.changes
    everything = _reshapes_page(changes) or changes.touch(state.game.hero_watches)
    panels = [*panels_of(state), *([] if everything else map(PartyMember, state.heroes))]
    draw_panel = cache(lambda panel, view: panel.render(state, view))
    draw_entry = cache(log.render_entry)

    def update_for(seat: Seat) -> str:
        if seat.redraw_at == play.revision:
            return whole(state, seat)
        entries = [
            draw_entry(entry, log.Rights.of(seat, entry))
            for entry in play.entries.values()
            if entry.is_seen_by(seat)
        ]
        stale = [
            draw_panel(panel, panel.view(state, seat))
            for panel in panels
            if everything or panel.is_stale(state, seat, changes)
        ]
        return _wrap(play.revision - 1, play.revision, entries + stale)

    return {seat.pk: update_for(seat) for seat in state.seats}


def _reshapes_page(changes: Changes) -> bool:
    """Who is here, and as what, bears on every panel. It changes rarely."""
    renamed = any(isinstance(change.row, Hero) and "name" in change.fields for change in changes)
    return renamed or changes.touch((Table, Seat, Seating))


def since(state: TableState, seat: Seat, revision: int) -> str:
    """Catches up a page that last saw `revision`."""
    now = state.table.revision
    if revision == now:
        return ""
    if not seat.redraw_at <= revision < now:
        return whole(state, seat)
    # Sorted here: asked for in order, the database walks the whole log instead.
    changed = Entry.objects.seen_by(seat).filter(revision__gt=revision).order_by()
    missed = sorted(changed[: FAR_BEHIND + 1], key=lambda entry: entry.pk)
    if len(missed) > FAR_BEHIND or now - revision > 10 * FAR_BEHIND:
        return whole(state, seat)
    entries = [log.render_entry(entry, log.Rights.of(seat, entry)) for entry in missed]
    return _wrap(revision, now, [*entries, *draw_panels(state, seat).values()])


def whole(state: TableState, seat: Seat) -> str:
    latest = log.page(seat)
    parts = [*latest.entries, *draw_panels(state, seat).values()]
    flags = " data-whole data-earlier" if latest.has_earlier else " data-whole"
    return _wrap(0, state.table.revision, parts, flags)


def draw_panels(state: TableState, seat: Seat) -> dict[str, SafeString]:
    return {panel.id: panel.render(state, panel.view(state, seat)) for panel in panels_of(state)}


def _wrap(start: int, end: int, parts: Iterable[str], flags: str = "") -> str:
    return f'<div data-from="{start}" data-to="{end}"{flags}>{"".join(parts)}</div>'
