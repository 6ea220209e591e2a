from sessions.models import Note, secret_blocks
from tests.scenarios import GM, scenario

TEXT = "Keeps the chapel.\n\n> [!secret]\n> She cut the rope."
BLOCK = secret_blocks.secrets_in(TEXT)[0].key


def _note(party, **params):
    party.gm.do("write_note", title="Mother Oake", topic="people", text=TEXT, **params)
    return Note.objects.get()


scenario("show_prep", GM)(lambda party: {"thing": _note(party, prep=True).ref})
scenario("hide_prep", GM)(lambda party: {"thing": _note(party).ref})
scenario("show_note", GM)(lambda party: {"note": _note(party).pk})
scenario("reveal_secret", GM)(lambda party: {"thing": _note(party).ref, "block": BLOCK})


@scenario("hide_secret", GM)
def _(party):
    about = {"thing": _note(party).ref, "block": BLOCK}
    party.gm.do("reveal_secret", **about)
    return about
