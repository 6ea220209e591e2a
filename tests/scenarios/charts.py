from sessions.models import OwnChart
from tests.scenarios import LEADERS, scenario


def _added(party):
    party.gm.do("add_chart", title="Weather", entries="rain\nsun")
    return {"chart": OwnChart.objects.get().pk}


@scenario("edit_chart", LEADERS)
def _(party):
    return _added(party) | {"entries": "1-2 rain\n3 fog"}


@scenario("rename_chart", LEADERS)
def _(party):
    return _added(party) | {"title": "Skies"}


@scenario("replace_chart", LEADERS, game="blindside")
def _(party):
    return {"chart": "location", "entries": "An airlock\nThe galley"}


@scenario("restore_chart", LEADERS, game="blindside")
def _(party):
    party.gm.do("replace_chart", chart="location", entries="An airlock\nThe galley")
    return {"chart": "location"}
