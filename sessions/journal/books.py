"""Passages bound as books: one for each story at a table."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from characters.models import Hero
from sessions.cards import Face
from sessions.engine.publishing import title_of, titles_of
from sessions.journal.ahead import landmarks
from sessions.journal.prose import Passage, Sort, passages
from sessions.journal.reading import Reading
from sessions.models import Audience, Entry, Kind, Note, PlaySession
from sessions.state import reading as snapshot_of


@dataclass
class Member:
    name: str
    face: Face
    colour: int


@dataclass
class Book:
    title: str
    has_title_page: bool
    opening: Passage | None = None
    passages: list[Passage] = field(default_factory=list)
    ahead: list[Passage] = field(default_factory=list)  # a few from the pages that follow
    sessions: dict[int, PlaySession] = field(default_factory=dict)  # by the entry that each heads
    cast: list[Member] = field(default_factory=list)
    atlas: str = ""

    @property
    def chapters(self) -> list[Passage]:
        return [each for each in self.passages if each.sort == Sort.SCENE]

    def contents(self, reading: Reading) -> list[tuple[str, str, bool]]:
        """Each line's address and words, and whether it is a session."""
        lines = []
        later = {each.entry.pk for each in self.ahead}
        for each in self.passages + self.ahead:
            key = each.entry.pk
            if session := self.sessions.get(key):
                address = reading.address(key) if key in later else f"#part-{key}"
                lines.append((address, str(session), True))
            if each.sort == Sort.SCENE:
                page = reading.address(key) if key in later else ""
                lines.append((f"{page}#entry-{key}", each.lead, False))
        return lines

    @property
    def has_several_voices(self) -> bool:
        return len({each.voice for each in self.passages if each.sort == Sort.WORDS}) > 1

    @property
    def path(self) -> list[Passage]:
        """The way that a finished story went, where there is no map to show it."""
        chapters = self.chapters if self.opening and not self.atlas else []
        return chapters if len(chapters) > 2 and chapters[-1].card.ends else []

    @property
    def began_at(self) -> datetime | None:
        first = self.opening or next(iter(self.passages), None)
        return first.entry.created_at if first else None


def bound(
    reading: Reading,
    entries: Iterable[Entry],
    *,
    has_earlier: bool = False,
    has_later: bool = False,
) -> list[Book]:
    titles = titles_of(reading.seat.table, reading.openings)
    books: list[Book] = []
    for passage in passages(reading, entries):
        key = passage.entry.pk
        begun = [first for first in titles if first <= key] or list(titles)[:1]
        title = titles[begun[-1]] if begun else title_of(reading.seat.table)
        if not books or (passage.sort == Sort.OPENING and len(begun) > 1):
            books.append(Book(title, has_title_page=bool(books) or not has_earlier))
        if passage.sort == Sort.OPENING:
            books[-1].opening, books[-1].has_title_page = passage, True
        else:
            books[-1].passages.append(passage)
    if books:
        _finish(reading, books, has_later=has_later)
    return books


def _finish(reading: Reading, books: list[Book], *, has_later: bool) -> None:
    table, last = reading.seat.table, books[-1]
    if has_later and last.has_title_page and last.passages:
        last.ahead = landmarks(reading, last.passages[-1].entry)
    keys = {each.entry.session_id for book in books for each in book.passages + book.ahead}
    sessions = table.play_sessions.in_bulk(keys)
    faces = _faces_today(reading)
    for book in books:
        backwards = reversed(book.passages + book.ahead)
        firsts = {each.entry.session_id: each.entry.pk for each in backwards}
        # A story that has its own chapters takes no notice of when its players slept.
        are_parts = len(firsts) > 1 and not reading.openings
        book.sessions = {
            first: sessions[key]
            for key, first in firsts.items()
            if key in sessions and (are_parts or sessions[key].title)
        }
        book.cast = _cast(book, faces)
    if not has_later and last.passages and _reaches_the_present(reading, last):
        with snapshot_of(pk=table.pk) as state:
            last.atlas = reading.game.atlas(state, last.opening.entry.pk if last.opening else 0)


def _reaches_the_present(reading: Reading, book: Book) -> bool:
    """The map is today's, and mustn't show where the party went outside this book."""
    public = reading.seat.table.entries.filter(audience=Audience.EVERYONE, undone=False)
    scenes = public.filter(kind=Kind.SCENE)
    if reading.publication and scenes.exclude(reading.publication.chosen).exists():
        return False
    return not scenes.filter(pk__gt=book.passages[-1].entry.pk).exists()


def _faces_today(reading: Reading) -> dict[str, Face]:
    heroes = Hero.objects.filter(seating__table=reading.seat.table)
    people = Note.people(reading.seat)
    return {note.title: Face.of(note) for note in people} | {
        hero.name: Face.of(hero) for hero in heroes.exclude(seating__seat__in=reading.withheld)
    }


def _cast(book: Book, today: dict[str, Face]) -> list[Member]:
    """Whoever speaks or acts in it, in order of appearance."""
    voices = {each.voice: each.entry for each in book.passages + book.ahead if each.voice}
    return [
        Member(name, today.get(name) or Face(entry.emblem or "", entry.card.portrait), entry.colour)
        for name, entry in voices.items()
    ]
