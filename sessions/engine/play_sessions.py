"""Divides a table's play into numbered sessions."""

from datetime import datetime, timedelta

from django.utils import timezone

from sessions.cards import Card
from sessions.engine import recaps
from sessions.models import Audience, Kind, PlaySession, Table
from sessions.play import Play
from sessions.refusals import Refusal

LONG_BREAK = timedelta(hours=6)


def is_resting(table: Table) -> bool:
    """Whether the table is between sessions, by the GM's word or by the clock."""
    return not table.in_session or timezone.now() - table.played_at > LONG_BREAK


def has_story(session: PlaySession) -> bool:
    return session.entries.filter(
        audience=Audience.EVERYONE, kind__in=[Kind.MESSAGE, Kind.ROLL, Kind.DRAW, Kind.SCENE]
    ).exists()


def require_open(table: Table) -> None:
    if table.archived:
        raise Refusal("This table is archived. The GM can bring it back from the menu.")


def keep_current(play: Play) -> None:
    """The first play after a long break, or after the GM ended a session, starts the next."""
    table, now = play.table, timezone.now()
    require_open(table)
    if is_resting(table):
        session = current(table)
        if not table.in_session:
            start(play)
        elif has_story(session):
            end(play, at=table.played_at)
            start(play)
        else:
            # The table was set up ahead of time, and tonight is its real beginning.
            session.started_at = now
            session.save()
    table.played_at = now


def current(table: Table) -> PlaySession:
    assert table.session
    return table.session


def start(play: Play) -> None:
    table, last = play.table, play.table.session
    recap = recaps.last_told(last) if last else None
    session = PlaySession.objects.create(table=table, number=last.number + 1 if last else 1)
    table.set(session=session, in_session=True, played_at=session.started_at)
    reminder = f"Previously: {recap.reminder}" if recap and recap.reminder else ""
    play.announce(Card(title=str(session), text=reminder), Kind.SESSION)


def end(play: Play, at: datetime) -> None:
    session = current(play.table)
    session.ended_at = at
    session.save()
    play.table.set(in_session=False)
    card = Card(title=f"End of session {session.number}", recap=recaps.of(session))
    play.announce(card, Kind.SESSION)


def retitle(play: Play, session: PlaySession, title: str) -> None:
    session.title = title
    session.save()
    heading = play.entry(session.entries.filter(kind=Kind.SESSION).earliest("pk").pk)
    heading.card = heading.card.but(title=str(session))
    play.restamp(heading)
