"""The journal as one Markdown file."""

from collections.abc import Iterator, Sequence
from textwrap import indent

from django.utils.dateformat import format as format_date
from django.utils.text import get_text_list

from sessions.cards import Card, Recap, Throw, is_own_total
from sessions.drawing.markdown import DOCUMENT, with_rolls
from sessions.journal import writing
from sessions.journal.reading import Reading
from sessions.journal.text import LINE_BREAK, plain
from sessions.models import Audience, Kind, Note, Role, Seat, links, secret_blocks
from sessions.registry import games

_PRIVACY = {Audience.GM.value: " *(secret)*", Audience.SEATS.value: " *(private)*"}


def markdown(reading: Reading) -> str:
    return "\n\n".join(filter(None, _blocks(reading))) + "\n"


def _blocks(reading: Reading) -> Iterator[str]:
    table = reading.seat.table
    players = table.seats.filter(role__in=[Role.GM, Role.PLAYER])
    names = get_text_list([plain(seat.name) for seat in players], "and")
    yield f"# {plain(table.name)}"
    yield f"A game of {games[table.game].title}, played by {names}."
    last_session = None
    rows = reading.entries.values_list("session_id", "kind", "audience", "speaker", "card")
    for session_id, kind, audience, speaker, card in rows.iterator():
        if session_id != last_session:
            last_session, session = session_id, table.play_sessions.get(pk=session_id)
            yield f"## {plain(str(session))}"
            yield f"*{format_date(session.started_at, 'j F Y')}*"
        yield from _entry(
            kind, plain(speaker), reading.told(kind, card), _PRIVACY.get(audience, "")
        )
    if not reading.session:
        yield from _notebook(reading.seat)


def _entry(kind: str, speaker: str, card: Card, privacy: str) -> Iterator[str]:
    if kind == Kind.SESSION:
        yield from _recap(card.title, card.recap) if card.recap else ()
        return
    if kind in (Kind.MESSAGE, Kind.ASIDE):
        manner = plain(card.title) or ("out of character" if kind == Kind.ASIDE else "")
        who = f"**{speaker}** *({manner})*:" if manner else f"**{speaker}:**"
        tokens, rolls = with_rolls(card.text, card.rolls)
        yield who + (" " if writing.starts_with_words(tokens) else "\n\n") + writing.write(tokens)
        yield _rolls(rolls)
        return
    if card.document:
        yield from _entry(kind, speaker, card.but(text="", document=False), privacy)
        yield _document(card.text, under=3)
        return
    title, text, outcome = plain(card.title), plain(card.text), _outcome(card)
    detail = plain(card.detail)
    if kind == Kind.SCENE:
        yield f"### {title}{privacy}"
        parts = [detail and f"*{detail}*", text, outcome]
    elif kind == Kind.NOTICE:
        parts = [f"*{' '.join(filter(None, (speaker, title)))}*{privacy}", text, outcome]
    else:
        head = " ".join(
            filter(None, (speaker and f"**{speaker}**", title, detail and f"({detail})"))
        )
        parts = [head + privacy, outcome, text]
        if outcome and not card.dice:
            parts = [f"{head}{privacy} — {outcome}", text]
        elif text and not outcome:
            parts = [f"{head}{privacy}{'' if head.endswith(('?', ':')) else ':'} {text}"]
    lines = "".join(f"\n- {plain(line)}" for line in card.lines)
    yield (LINE_BREAK.join(filter(None, (*parts, _rolls(card.rolls)))) + lines).lstrip()


def _rolls(rolls: Sequence[Throw]) -> str:
    return LINE_BREAK.join(f"Rolled {writing.rolled(throw)}." for throw in rolls)


def _outcome(card: Card) -> str:
    why = plain(", ".join(card.why))
    told = []
    if card.dice:
        total = "" if card.total is None else f", for a total of **{card.total}**"
        source = "Rolled real dice:" if card.typed else "Rolled"
        faces = writing.faces(card.dice)
        if is_own_total(card.dice, card.total):
            faces, total = f"**{card.total}**", ""
        told.append(f"{source} {faces}{why and f' ({why})'}{total}.")
    elif why:
        told.append(why)
    if card.result:
        told.append(f"**{plain(card.result)}**{card.gloss and f': {plain(card.gloss)}'}.")
    if card.open:
        told.append("*Still open.*")
    return " ".join(told)


def _recap(title: str, recap: Recap) -> Iterator[str]:
    earlier = f"{recap.earlier_scenes} earlier, then " if recap.earlier_scenes else ""
    faces = ", ".join(f"{count} × {face}" for face, count in enumerate(recap.faces, 1))
    told = [
        ("Where", recap.scenes and earlier + "; ".join(recap.scenes)),
        ("Foes", ", ".join(recap.foes)),
        *((hero.name, hero.told) for hero in recap.heroes),
        ("Dice", faces and f"{faces}. Fair dice would give about {recap.fair_count} of each."),
    ]
    yield f"### {title}"
    yield "\n".join(f"- **{plain(label)}:** {plain(text)}" for label, text in told if text)


def _document(text: str, under: int) -> str:
    return writing.write(DOCUMENT.parse(links.as_words(text)), under=under)


def _notebook(seat: Seat) -> Iterator[str]:
    topics = Note.by_topic(Note.objects.at(seat.table).seen_by(seat))
    if topics:
        yield "## Notebook"
    for topic, notes in topics:
        yield f"### {topic}"
        for note in notes:
            yield f"#### {plain(note.title)}{' *(hidden)*' * note.hidden}"
            for part in secret_blocks.split(note.text_for(seat)):
                words = _document(secret_blocks.told([part]), under=4)
                yield indent(f"*(secret)*\n\n{words}", "> ", bool) if part.is_secret else words
