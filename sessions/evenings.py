"""Divides a table's play into numbered sessions."""

from datetime import datetime, timedelta

from django.utils import timezone

from sessions.cards import Card
from sessions.models import Kind, PlaySession
from sessions.play import Play
from sessions.refusals import Refusal

LONG_BREAK = timedelta(hours=6)


def keep_current(play: Play) -> None:
    """The first play after a long break, or after the GM ended a session, starts the next."""
    table, now = play.table, timezone.now()
    if table.archived:
        raise Refusal("This table is archived. The GM can bring it back from the menu.")
    if table.in_session and now - table.played_at > LONG_BREAK:
        end(play, at=table.played_at)
    if not table.in_session:
        start(play)
    table.played_at = now


def start(play: Play, title: str = "") -> None:
    table = play.table
    number = table.session.number + 1 if table.session else 1
    session = PlaySession.objects.create(table=table, number=number, title=title)
    table.set(session=session, in_session=True, played_at=session.started_at)
    play.announce(Card(title=str(session)), Kind.SESSION)


def end(play: Play, at: datetime) -> None:
    session = play.table.session
    assert session
    session.ended_at = at
    session.save()
    play.table.set(in_session=False)
