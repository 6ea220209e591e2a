"""The table's shared notes on people, places and things."""

from functools import cached_property

from django import forms
from django.db.models import QuerySet

from characters.inputs import LineField
from sessions.action import Action, Dialog, Who
from sessions.cards import Card
from sessions.editing import EditsText
from sessions.models import Kind, Note
from sessions.models.note import MAX_NOTES
from sessions.refusals import Refusal, Stale


class InNotebook(Dialog):
    @property
    def notes(self) -> QuerySet[Note]:
        return Note.objects.at(self.table).seen_by(self.seat)

    @cached_property
    def note(self) -> Note | None:
        return self.notes.filter(pk=self.number("note") or 0).first()


class Notebook(InNotebook):
    """Every note's opening words or, given a `note`, the whole of that one."""

    slug = "notebook"
    who = Who.SEATED
    heading = "Notebook"
    template = "table/dialogs/notebook.html"
    live = True

    @property
    def topics(self) -> list[tuple[str, list[Note]]]:
        return Note.by_topic(self.notes)


class WriteNote(EditsText, InNotebook):
    """A note that was removed while someone was writing in it comes back with their text."""

    slug = "write_note"
    is_play = False
    heading = "Add a note"
    intro = "Everyone at the table can read this, and any player can add to it."

    title = LineField(label="Name", show_hidden_initial=True)
    topic = forms.ChoiceField(label="Under", choices=Note.Topic.choices, show_hidden_initial=True)
    field_order = ["title", "topic", "text"]

    def prepare(self) -> None:
        super().prepare()
        self.start_from(self.note.text if self.note else "")
        self.initial["topic"] = Note.Topic.PEOPLE.value
        if self.note:
            self.heading = "Edit this note"
            self.initial.update(title=self.note.title, topic=self.note.topic)

    def perform(self, title: str, topic: str, text: str, seen: str) -> None:
        labels = {"title": title, "topic": topic}
        if self.note is None:
            if self.notes.count() >= MAX_NOTES:
                raise Refusal(f"The notebook is full: it has room for {MAX_NOTES} notes.")
            Note.objects.create(table=self.table, text=text, **labels)
            self.play.log(Card(title=f"adds {title} to the notebook"), Kind.NOTICE)
            return
        # A name that this writer left alone may have been changed by another.
        relabelled = {name: labels[name] for name in labels if name in self.changed_data}
        self.note.set(text=self.merged(text, seen), **relabelled)
        if any(self.play.changes):
            self.play.log(Card(title=f"edits the note on {self.note.title}"), Kind.NOTICE)


class RemoveNote(InNotebook, Action):
    slug = "remove_note"
    is_play = False
    heading = "Remove this note?"
    intro = "It goes for everyone. Undo in the log brings it back."
    button = "Remove it"
    dangerous = True

    def prepare(self) -> None:
        super().prepare()
        if self.note is None:
            raise Stale("That note is no longer in the notebook.")
        self.heading = f"Remove the note on {self.note.title}?"

    def perform(self) -> None:
        assert self.note
        self.play.log(Card(title=f"removes {self.note.title} from the notebook"), Kind.NOTICE)
        self.note.delete()
