"""Starting, naming and ending a session, and looking back on one."""

from functools import cached_property

from django.utils import timezone

from characters.inputs import LineField
from sessions import cards
from sessions.action import Action, Dialog, Who
from sessions.engine import play_sessions, recaps
from sessions.models import PlaySession
from sessions.refusals import Stale


class AboutSession(Dialog):
    @cached_property
    def session(self) -> PlaySession:
        """The session whose number the page sent, or else the latest."""
        latest = play_sessions.current(self.table)
        if self.number("session") in (None, latest.number):
            return latest
        earlier = self.table.play_sessions.filter(number=self.number("session") or 0).first()
        if earlier is None:
            raise Stale("This table has had no such session.")
        return earlier


class ViewSession(AboutSession):
    slug = "session"
    who = Who.SEATED
    template = "table/dialogs/session.html"

    def prepare(self) -> None:
        super().prepare()
        self.heading = str(self.session)

    @property
    def recap(self) -> cards.Recap:
        return recaps.last_told(self.session) or recaps.of(self.session)


class TitlesSession(AboutSession, Action):
    who = Who.LEADERS
    undoable = False
    is_play = False

    title = LineField(label="Title, if you want one", required=False)


class StartSession(TitlesSession):
    slug = "start_session"
    heading = "Start the next session"
    button = "Start the session"
    shows = "log"

    def prepare(self) -> None:
        super().prepare()
        if not play_sessions.is_resting(self.table):
            raise Stale(f"{play_sessions.current(self.table)} is already under way.")

    def perform(self, title: str) -> None:
        play_sessions.keep_current(self.play)
        if title:
            play_sessions.retitle(self.play, play_sessions.current(self.table), title)


class EndSession(TitlesSession):
    slug = "end_session"
    heading = "End this session"
    intro = "Everyone gets a recap. The next roll or message starts a new session."
    button = "End the session"
    shows = "log"

    def prepare(self) -> None:
        super().prepare()
        if self.session.ended_at:
            raise Stale(f"{self.session} has already ended.")
        self.initial["title"] = self.session.title

    def perform(self, title: str) -> None:
        if title:
            play_sessions.retitle(self.play, self.session, title)
        was_left = play_sessions.is_resting(self.table)
        play_sessions.end(self.play, at=self.table.played_at if was_left else timezone.now())


class TitleSession(TitlesSession):
    slug = "title_session"
    heading = "Title this session"

    def prepare(self) -> None:
        super().prepare()
        self.heading = f"Title session {self.session.number}"
        self.initial["title"] = self.session.title

    def perform(self, title: str) -> None:
        play_sessions.retitle(self.play, self.session, title)
