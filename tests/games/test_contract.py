"""A third game gets the whole table without the core knowing of it."""

import re

import pytest

from tests.support.party import Party
from tests.support.server import ROOT
from tests.support.tab import Tab

pytestmark = pytest.mark.django_db


def test_a_third_game_is_played_shown_undone_and_remembered():
    party = Party("nerve")
    party.ana.do("roll_hero")
    party.ana.do("nerve.start", rolls=[4])
    party.ana.step("nerve.roll_on", rolls=[5])
    assert "Bank 9" in party.ana.sees()
    party.ana.step("nerve.bank")
    assert "9 points" in party.ben.sees()
    assert str(party.ana.hero.events.last().facts[0]) == "Points: 0 → 9"
    party.ana.undo()
    assert (party.ana.sheet.points, party.ana.roll.total) == (0, 9)


def test_a_third_game_is_offered_at_home_and_has_its_pages(client):
    party = Party("nerve")
    party.ana.do("make_hero", name="Dot")
    assert "Start a Nerve table" in Tab(client, "/").words
    assert "loses the lot" in client.get("/rules/nerve/").text
    assert "Points" in party.gm.sees("ask/screen")


def test_one_games_actions_do_not_exist_at_anothers_table():
    assert Party("nerve").gm.post("rydu.scene").status_code == 404


def test_the_core_names_no_game():
    folders = ("sessions", "characters", "templates/table", "static/js/table")
    files = [path for folder in folders for path in (ROOT / folder).rglob("*")]
    sources = [path for path in files if path.suffix in (".py", ".html", ".js")]
    assert sources
    assert [path for path in sources if re.search("(?i)rydu|blindside", path.read_text())] == []
