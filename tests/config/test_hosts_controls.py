"""Restricting who starts tables, and clearing out guests."""

import pytest
from django.core.management import call_command
from django.test import Client

from characters.models import Player
from sessions.models import Table
from tests.support.factories import PlayerFactory
from tests.support.pages import soup

pytestmark = pytest.mark.django_db
START = {"name": "Mara", "game": "rydu"}


@pytest.fixture
def restricted(settings):
    settings.START_CODE = "Open Sesame"


def test_an_open_site_asks_for_no_code(client):
    assert not soup(client.get("/").text).select('[name="code"]')


@pytest.mark.parametrize("code", ["", "open barley"])
def test_without_the_code_no_table_and_no_guest_is_made(restricted, client, code):
    refused = client.post("/", START | {"code": code})
    assert refused.status_code == 422
    assert "host" in soup(refused.text).select_one(".error").text
    assert not Table.objects.exists()
    assert not Player.objects.exists()


def test_the_code_is_asked_for_once_until_the_host_changes_it(restricted, client, settings):
    assert client.post("/", START | {"code": " open  sesame "}).status_code == 302
    assert client.post("/", START).status_code == 302
    settings.START_CODE = "Another"
    assert client.post("/", START).status_code == 422


def test_joining_takes_no_code(restricted, rydu):
    assert Client().post(f"/join/{rydu.table.invite_token}", {"name": "Cy"}).status_code == 302


def test_only_guests_with_no_hero_and_no_seat_are_cleared(rydu, capsys):
    rydu.ana.do("roll_hero")
    rydu.ana.do("leave")
    rydu.removed, rydu.outsider, rydu.watcher  # noqa: B018
    PlayerFactory(name="Account", username="account")
    story = list(rydu.table.entries.values())

    for options in (["--dry-run"], ["--days", "1"], []):
        call_command("clear_guests", *options)

    assert capsys.readouterr().out.splitlines() == [
        "Would delete 2 guests.",
        "Deleted 0 guests.",
        "Deleted 2 guests.",
    ]
    assert {p.name for p in Player.objects.all()} == {"Mara", "Ana", "Ben", "Telly", "Account"}
    assert list(rydu.table.entries.values()) == story
