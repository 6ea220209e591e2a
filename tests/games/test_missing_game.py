"""A game's package is removed from a site that has its tables and heroes."""

import json
from contextlib import contextmanager
from unittest import mock

import pytest

from characters.kinds import kinds
from sessions.registry import controls, games
from tests.support.party import Party, present_rows

PASSWORD = "lantern oil café"
SENTENCE = "Nerve isn't installed on this site"


@contextmanager
def without_nerve():
    with mock.patch.dict(games), mock.patch.dict(controls), mock.patch.dict(kinds):
        del games["nerve"], controls["nerve"], kinds["nerve"]
        yield


@pytest.fixture
def party(db):
    party = Party("nerve")
    party.ana.press("Roll me a hero")
    return party


def test_its_pages_name_it_and_all_comes_back_with_it(party):
    hero, rows = f"/heroes/{party.ana.hero.pk}/", present_rows()
    with without_nerve():
        for page in ("/", "/heroes/"):
            assert "Nerve (not installed)" in party.ana.tab(page).words
        for page in (party.url, f"{party.url}journal/", hero, f"{hero}export"):
            assert SENTENCE in party.ana.tab(page).words
        assert SENTENCE in party.outsider.tab(f"/join/{party.table.invite_token}").words
        assert party.outsider.get().status_code == 404
        assert party.ana.post("say", text="Hello?").status_code == 409
    assert present_rows() == rows
    party.ana.press("Roll 1 die")


def test_an_account_that_it_holds_rows_of_is_not_half_deleted(party):
    rows = present_rows()
    with without_nerve():
        for person in (party.ana, party.ben):
            assert SENTENCE in person.tab("/account/delete").press("Delete my", sure=True).words
    assert present_rows() == rows


def test_its_player_can_take_their_data_and_move_to_an_account(party):
    party.outsider.tab("/account/").press("Create account", username="otto", password=PASSWORD)
    with without_nerve():
        (hero,) = json.loads(party.ana.client.get("/account/data").content)["heroes"]
        assert (hero["file"]["name"], hero["as_last_seated"]["sheet"]) == (
            "The Gambler",
            {"points": 0},
        )
        party.ana.tab("/signin/").press(
            "Sign in", within="main", username="otto", password=PASSWORD
        )
    assert party.outsider.hero.name == "The Gambler"
