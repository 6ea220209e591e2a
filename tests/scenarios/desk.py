from sessions.models import Clock, Scene
from tests.games.rydu.helpers import make_hero
from tests.scenarios import GM, LEADERS, scenario

scenario("add_clock", LEADERS)(lambda party: {"title": "The tide", "segments": 6})
scenario("write_scene", GM)(lambda party: {"title": "The chapel", "notes": "Oake lies."})


@scenario("call_everyone", LEADERS)
def _(party):
    make_hero(party.ana)
    party.ben.do("roll_hero")
    return {"reason": "Hold on"}


def a_clock(party):
    party.gm.do("add_clock", title="The tide", segments=6)
    about = {"clock": Clock.objects.get().pk}
    party.gm.do("tick_clock", **about)
    return about


scenario("tick_clock", LEADERS)(a_clock)
scenario("untick_clock", LEADERS)(a_clock)
scenario("edit_clock", GM)(lambda party: a_clock(party) | {"segments": 8})
scenario("remove_clock", GM)(a_clock)


def a_scene(party):
    party.gm.do("write_scene", title="The chapel", words="A bell rings.", notes="Oake lies.")
    return {"scene": Scene.objects.get().pk}


scenario("edit_scene", GM)(lambda party: a_scene(party) | {"title": "The harbour chapel"})
scenario("remove_scene", GM)(a_scene)


@scenario("start_scene", GM)
def _(party):
    about = {"thing": f"scene:{a_scene(party)['scene']}"}
    party.gm.do("show_prep", **about)
    return about
