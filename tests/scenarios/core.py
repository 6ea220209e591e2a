from characters.kinds import kinds
from sessions.models import OwnChart
from tests.games.rydu.helpers import make_hero, open_roll
from tests.scenarios import ANA, ANA_OR_GM, ANA_OR_LEADERS, EVERYONE, GM, LEADERS, PLAYERS, scenario

for action, allowed, params in (
    ("say", PLAYERS, {"text": "Hello"}),
    ("roll_hero", PLAYERS, {}),
    ("pause", PLAYERS, {}),
    ("add_topic", PLAYERS, {"topic": "spiders"}),
    ("private_notes", PLAYERS, {"text": "The duke did it"}),
    ("leave", EVERYONE, {}),
    ("draw", LEADERS, {"chart": "world"}),
    ("add_chart", LEADERS, {"title": "Weather", "entries": "1-2 rain\n3 sun"}),
    ("renew_invite", GM, {}),
    ("lock_invite", GM, {"locked": 1}),
    ("settings", GM, {"name": "The Drowned Stair", "own_dice": 1}),
    ("archive", GM, {"archived": 1}),
    ("delete_table", GM, {}),
):
    scenario(action, allowed)(lambda party, params=params: params)


@scenario("make_hero", PLAYERS)
def _(party):
    return {"name": "Kitsa", "main_trait": "a", "second_trait": "b", "third_trait": "c"}


@scenario("bring_hero", ANA)
def _(party):
    return {"hero": kinds["rydu"].create(party.ana.player, *kinds["rydu"].roll(party.dice)).pk}


def anas_hero(party):
    return {"hero": make_hero(party.ana).pk}


for action, allowed in (
    ("take_hero_away", ANA),
    ("restore_sheet", ANA),
    ("call_roll", LEADERS),
):
    scenario(action, allowed)(anas_hero)


scenario("hold_hero", ANA_OR_GM, by="gm")(anas_hero)
scenario("reroll_hero", ANA)(lambda party: anas_hero(party) | {"anyway": 1})


@scenario("put_hero_down", PLAYERS, by="gm")
def _(party):
    party.gm.do("hold_hero", **anas_hero(party))


@scenario("mark_away", ANA_OR_LEADERS)
def _(party):
    return anas_hero(party) | {"away": 1}


@scenario("hand_copy", GM)
def _(party):
    return anas_hero(party) | {"to": party.ben.seat.pk}


@scenario("dismiss_call", ANA_OR_GM)
def _(party):
    about = anas_hero(party)
    party.gm.do("call_roll", **about)
    return about


@scenario("void_roll", LEADERS)
def _(party):
    make_hero(party.ana)
    return open_roll(party.ana, 2, 4, 6)


@scenario("undo", ANA_OR_LEADERS)
def _(party):
    make_hero(party.ana)
    party.ana.do("rydu.pick", die=1, **open_roll(party.ana, 2, 4, 6))
    return {"entry": party.last_entry.pk, "step": party.last_entry.last_step}


def entry_after(person, action, /, **params):
    person.do(action, **params)
    return {"entry": person.party.last_entry.pk}


@scenario("edit_message", ANA)
def _(party):
    return entry_after(party.ana, "say", text="Helo") | {"text": "Hello"}


@scenario("delete_message", ANA_OR_GM)
def _(party):
    return entry_after(party.ana, "say", text="Oops")


@scenario("reveal", GM)
def _(party):
    return entry_after(party.gm, "say", text="/secret 2d6")


@scenario("override_result", LEADERS)
def _(party):
    return entry_after(party.ana, "say", text="/roll 2d6") | {"result": "Hit", "tone": "good"}


@scenario("reroll_draw", ANA_OR_LEADERS)
def _(party):
    return entry_after(party.ana, "draw", chart="inspiration", column=1)


@scenario("rewrite_draw", ANA_OR_LEADERS)
def _(party):
    return entry_after(party.ana, "draw", chart="inspiration") | {"text": "ambush"}


@scenario("remove_chart", LEADERS)
def _(party):
    party.gm.do("add_chart", title="Weather", entries="rain\nsun")
    return {"chart": OwnChart.objects.get().pk}


@scenario("resume", PLAYERS)
def _(party):
    party.ben.do("pause")


@scenario("remove_topic", LEADERS)
def _(party):
    party.ben.do("add_topic", topic="spiders")
    return {"topic": "spiders"}


@scenario("rename_seat", ANA_OR_GM)
def _(party):
    return {"seat": party.ana.seat.pk, "name": "Annie"}


@scenario("remove_seat", GM)
def _(party):
    make_hero(party.ana)
    open_roll(party.ana, 1, 2, 3)
    return {"seat": party.ana.seat.pk}


@scenario("hand_over_chair", GM)
def _(party):
    return {"seat": party.ana.seat.pk}
