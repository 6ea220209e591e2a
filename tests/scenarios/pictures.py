from tests.scenarios import ANA_OR_GM, scenario
from tests.support.pictures import uploaded


def _with_a_portrait(party):
    party.ana.do("roll_hero")
    about = {"hero": party.ana.hero.pk}
    party.ana.do("set_picture", upload=uploaded(party.ana), **about)
    return about


scenario("set_picture", ANA_OR_GM)(lambda party: _with_a_portrait(party) | {"description": "Tall"})
scenario("remove_picture", ANA_OR_GM)(_with_a_portrait)
