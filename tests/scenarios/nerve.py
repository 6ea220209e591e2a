from tests.scenarios import ANA_OR_GM, ANA_OR_LEADERS, scenario


@scenario("nerve.start", ANA_OR_GM, game="nerve")
def with_hero(party):
    party.ana.do("roll_hero")
    return {"hero": party.ana.hero.pk}


@scenario("nerve.roll_on", ANA_OR_LEADERS, game="nerve")
@scenario("nerve.bank", ANA_OR_LEADERS, game="nerve")
def _(party):
    about = with_hero(party)
    party.ana.do("nerve.start")
    return about | {"ticket": party.ana.roll.ticket}
