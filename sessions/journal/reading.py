"""Which entries a journal holds, and how each reads."""

import re
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from characters.text import LINE_LENGTH, tidy_line
from sessions.cards import Card
from sessions.models import Audience, Entry, Kind, Seat

PAGE_SIZE = 500
MAX_SEARCH_WORDS = 8


@dataclass(frozen=True)
class Reading:
    """One seat's choice of what to read."""

    seat: Seat
    story_only: bool = False
    session: int = 0  # its number; 0 is all of them
    search: str = ""

    @property
    def entries(self) -> QuerySet[Entry]:
        entries = Entry.objects.seen_by(self.seat).filter(undone=False)
        # Help that someone asked for is no part of the record.
        entries = entries.exclude(kind=Kind.NOTICE, audience=Audience.SEATS)
        if self.session:
            chosen = self.seat.table.play_sessions.filter(number=self.session).first()
            entries = entries.filter(session_id=chosen.pk if chosen else 0)
        if self.story_only:
            bare_roll = Q(kind=Kind.ROLL) & ~Q(card__has_any_keys=["result", "detail", "text"])
            entries = entries.exclude(Q(kind__in=[Kind.ASIDE, Kind.NOTICE]) | bare_roll)
        for word in tidy_line(self.search[:LINE_LENGTH]).casefold().split()[:MAX_SEARCH_WORDS]:
            entries = entries.filter(_holding(word))
        return entries

    def told(self, kind: str, card: Card) -> Card:
        """The card as this reading shows it. The story alone keeps intents and outcomes."""
        if not self.story_only:
            return card
        if card.recap:
            return card.but(recap=card.recap.but(faces=()))
        if kind != Kind.ROLL:
            # A message's rolls are among its words.
            rolls = card.rolls if kind == Kind.MESSAGE else ()
            return card.but(dice=(), why=(), total=None, rolls=rolls)
        if card.rolls:
            totals = ", ".join(str(throw.total) for throw in card.rolls)
            card = card.but(rolls=(), result=card.result or totals)
        lines = tuple(line for line in card.lines if not _is_bookkeeping(line))
        if not card.result:
            return card.but(dice=(), why=(), lines=lines, result=card.outcome, total=None)
        return card.but(dice=(), why=(), lines=lines, detail="", total=None, typed=False)


def _is_bookkeeping(line: str) -> bool:
    """It counts something, and doesn't go on to tell anything: "Banks 2 Luck"."""
    return bool(re.search(r"\d", line)) and not re.search(r": \D", line)


def _holding(word: str) -> Q:
    # Phones type curly apostrophes, and keyboards straight ones.
    spellings = {word.replace("’", "'"), word.replace("'", "’")}
    return Q(*(("words__contains", each) for each in spellings), _connector=Q.OR)


@dataclass(frozen=True)
class Page:
    entries: list[Entry]
    has_earlier: bool
    has_later: bool


def page(reading: Reading, start: int = 0, before: int = 0) -> Page:
    """The entries from the key `start` on, or else those that lead up to `before`."""
    entries = reading.entries
    if before:
        found = list(entries.filter(pk__lt=before).order_by("-pk")[: PAGE_SIZE + 1])
        shown = Page(found[:PAGE_SIZE][::-1], len(found) > PAGE_SIZE, True)
    else:
        found = list(entries.filter(pk__gte=start)[: PAGE_SIZE + 1])
        has_earlier = bool(start) and entries.filter(pk__lt=start).exists()
        shown = Page(found[:PAGE_SIZE], has_earlier, len(found) > PAGE_SIZE)
    for entry in shown.entries:
        entry.card, entry.struck = reading.told(entry.kind, entry.card), ()
    return shown
