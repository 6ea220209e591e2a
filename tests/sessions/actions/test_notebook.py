import pytest

from sessions.models import Note
from sessions.refusals import Caution, Stale
from tests.support.pages import soup


@pytest.fixture
def note(rydu):
    rydu.ana.do("write_note", title="Ferryman", topic="people", text="Owes us.")
    return Note.objects.get()


def opened(person, note):
    """What the form would send back untouched."""
    form = soup(person.sees("ask/write_note", note=note.pk))
    fields = {each["name"]: each.get("value", "") for each in form.select("input")}
    return fields | {"note": note.pk, "topic": note.topic, "text": form.textarea.text}


def test_two_people_editing_lose_nothing(rydu, note):
    anas, bens = opened(rydu.ana, note), opened(rydu.ben, note)
    rydu.ana.do("write_note", **anas | {"title": "Old Pell", "text": "Owes us.\nLimps."})
    bens["text"] = "Owes us.\nFears owls."
    with pytest.raises(Caution, match="Limps") as conflict:
        rydu.ben.do("write_note", **bens)
    rydu.ben.do("write_note", **bens, anyway=conflict.value.token)
    note.refresh_from_db()
    assert (note.title, note.text) == ("Old Pell", "Owes us.\nLimps.\n\nFears owls.")


def test_a_note_removed_during_an_edit_comes_back(rydu, note):
    bens = opened(rydu.ben, note)
    rydu.ana.do("remove_note", note=note.pk)
    rydu.ben.do("write_note", **bens | {"text": "Owes us twice."})
    assert "Owes us twice." in rydu.watcher.sees("ask/notebook")


def test_private_notes_are_no_part_of_it(rydu):
    rydu.gm.do("private_notes", text="The duke did it", seen="e3b0c44298fc1c14")
    private = Note.objects.get().pk
    for path in ("ask/notebook", "ask/write_note", "journal/markdown"):
        assert "duke" not in rydu.ana.sees(path, note=private)
    with pytest.raises(Stale):
        rydu.ana.do("remove_note", note=private)
