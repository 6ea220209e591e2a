"""Makes a table's rows from an adventure. The adventure itself is never changed."""

from characters.models import Player
from characters.text import counted
from sessions.adventures.parts import add_notes, check_room
from sessions.adventures.pictures import Named, place
from sessions.adventures.reading import Document
from sessions.cards import Card
from sessions.engine.commit import playing
from sessions.engine.seating import start_table
from sessions.models import Hideable, Kind, Note, Table
from sessions.models.note import MAX_NOTES
from sessions.play import Play
from sessions.registry import games
from sessions.state import TableState, write_turn


def start_from(
    player: Player, name: str, document: Document, pictures: Named | None = None
) -> Table:
    with write_turn():
        table = start_table(player, name, games[document.game])
        state = TableState(table)
        with playing(state, state.gm) as play:
            table.set(name=document.title)
            add_to(play, document, pictures, new_table=True)
    return table


def add_to(
    play: Play, document: Document, pictures: Named | None = None, *, new_table: bool = False
) -> None:
    """Everything comes hidden, and only the GM is told."""
    check_room(Note.objects.at(play.table), document.note_count, MAX_NOTES, "notes")
    for part, value in document.values:
        part.add(play, value, new_table=new_table)
    add_notes(play, document.introduction_notes + document.plain_notes)
    if pictures:
        made = [change.row for change in play.changes if change.before is None]
        place((row for row in made if isinstance(row, Hideable)), pictures)
    plain = [counted(len(document.plain_notes), "plain note")] if document.plain_notes else []
    contents = ", ".join(document.summary + plain)
    card = Card(title=f"puts {document.title} on the desk", detail=contents)
    play.log(card, Kind.NOTICE, secret=True)
