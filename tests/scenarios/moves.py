from datetime import timedelta

from django.utils import timezone

from tests.scenarios import ANA, LEADERS, PLAYERS, scenario


def _next_week():
    return (timezone.localdate() + timedelta(7)).isoformat()


def _waiting_for_a_newcomer(party):
    cai = party.join("Cai")
    cai.do("roll_hero")
    party.gm.do("call_roll", hero=cai.hero.pk)
    return {"seat": cai.seat.pk}


scenario("nudge", LEADERS)(_waiting_for_a_newcomer)
scenario("skip_move", LEADERS)(_waiting_for_a_newcomer)


@scenario("hand_turn", LEADERS)
def _(party):
    return {"to": [party.join("Cai").seat.pk], "words": "What do you tell her?"}


@scenario("pass_move", ANA)
def _(party):
    party.gm.do("say", text="The door opens. @Ana?")


@scenario("go_away", PLAYERS)
def _(party):
    return {"until": _next_week()}


@scenario("come_back", ANA)
def _(party):
    party.ana.do("go_away", until=_next_week())
