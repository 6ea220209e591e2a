"""Sets books in HTML, a passage at a time."""

from collections.abc import Iterable
from functools import cache

from django.template import Context, Template
from django.template.defaultfilters import linebreaksbr
from django.template.loader import get_template, render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from sessions.drawing import faces, markdown
from sessions.engine.publishing import title_of
from sessions.games import Game
from sessions.journal.books import Book, Member
from sessions.journal.prose import Passage
from sessions.journal.reading import Reading
from sessions.models import Seat


def set_books(reading: Reading, books: Iterable[Book], reviser: Seat | None = None) -> SafeString:
    """A `reviser` gets the links by which they may correct, title and leave out."""
    return mark_safe("".join(_book(reading, book, reviser) for book in books))


def _book(reading: Reading, book: Book, reviser: Seat | None) -> str:
    template: Template = get_template("journal/passage.html").template  # type: ignore[attr-defined]
    context = Context({"reviser": reviser, "table": reading.seat.table})
    drawn = []
    for passage in book.passages:
        session = book.sessions.get(passage.entry.pk)
        about = {"entry": passage.entry, "card": passage.card, "words": _words(passage)}
        with context.push(about, passage=passage, session=session):
            drawn.append(template.render(context))
    lines = [
        format_html('<li class="{}"><a href="{}">{}</a></li>', "part" * is_part, address, words)
        for address, words, is_part in (book.contents(reading) if book.has_title_page else ())
    ]
    whole = {
        "book": book,
        "game": reading.game,
        "table": reading.seat.table,
        "reviser": reviser,
        "cast": [(member.name, _badge(member)) for member in book.cast],
        "contents": mark_safe("".join(lines)) if len(lines) > 1 else "",
        "passages": mark_safe("".join(drawn)),
        "atlas": mark_safe(book.atlas),
    }
    return render_to_string("journal/book.html", whole)


def _words(passage: Passage) -> str:
    card = passage.card
    if not card.text:
        return ""
    if passage.has_markdown:
        mode = markdown.DOCUMENT if card.document else markdown.CHAT
        return mark_safe(markdown.draw(passage.tokens, mode))
    return format_html("<p>{}</p>", linebreaksbr(card.text, autoescape=True))


def _badge(member: Member) -> SafeString:
    if member.face.picture or member.face.emblem:
        return faces.badge(member.face, f"c{member.colour}")
    initial = member.name[:1].upper()
    return format_html(
        '<span class="avatar c{}" aria-hidden="true">{}</span>', member.colour, initial
    )


@cache
def colours_of(game: Game) -> SafeString:
    """The game's style sheets, without its scripts."""
    tags = render_to_string(f"{game.slug}/head.html").split("<")
    return mark_safe("".join(f"<{tag}" for tag in tags if tag.startswith("link ")))


def standing_alone(reading: Reading, books: list[Book], **more: object) -> str:
    """A page with nothing on it but the books."""
    context = {
        "title": books[0].title if len(books) == 1 else title_of(reading.seat.table),
        "game": reading.game,
        "colours": colours_of(reading.game),
        "books": set_books(reading, books),
    }
    return render_to_string("journal/alone.html", context | more)
