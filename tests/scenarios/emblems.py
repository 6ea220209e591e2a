from tests.scenarios import ANA_OR_GM, GM, LEADERS, scenario

scenario("set_table_emblem", GM)(lambda party: {"emblem": "lantern-flame"})


@scenario("set_emblem", ANA_OR_GM)
def _(party):
    party.ana.do("roll_hero")
    about = {"hero": party.ana.hero.pk}
    party.ana.do("set_emblem", emblem="spy", **about)
    return about | {"emblem": "hood"}


@scenario("set_ornament", LEADERS)
def _(party):
    party.gm.do("rydu.scene", title="The harbour chapel")
    return {"entry": party.table.entries.get(kind="scene").pk, "emblem": "castle"}
