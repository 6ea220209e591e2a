from sessions.models import Note
from tests.scenarios import LEADERS, PLAYERS, scenario

NOTE = {"title": "The ferryman", "topic": "people", "text": "Owes us a crossing."}

scenario("write_note", PLAYERS)(lambda party: NOTE)
scenario("title_session", LEADERS)(lambda party: {"title": "The drowned stair"})


@scenario("end_session", LEADERS)
def _(party):
    party.ana.do("roll_hero")
    party.ana.do("say", text="/roll 2d6")
    return {"title": "The drowned stair"}


@scenario("start_session", LEADERS)
def _(party):
    party.gm.do("end_session")
    return {"title": "Below"}


@scenario("remove_note", PLAYERS)
def _(party):
    party.ben.do("write_note", **NOTE)
    return {"note": Note.objects.get().pk}
