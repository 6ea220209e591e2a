"""A marker goes into every kind of secret, and each reader is searched for all of them.

To cover a new kind of secret, add a line to `SECRETS`.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

import pytest
from django.test import Client

from characters.kinds import kinds
from characters.models import Player
from games.rydu.models import Room
from sessions.models import Entry, Table
from tests.games.rydu.helpers import NORTH, start_dungeon
from tests.support.crawl import Reader, controls_of
from tests.support.party import Party, all_rows

PREFIX = "xyzzy"
CHAIR = {"chair"}  # whoever holds it at the time. "gm" is Mara, who held it first.
NOBODY = set()
OWN_PAGES = ("/", "/heroes/", "/account/", "/account/data")


class Secret(NamedTuple):
    kind: str
    readers: set
    plant: Callable  # takes the party and the marker
    game: str = ""


def says(who, text, **params):
    return lambda party, mark: getattr(party, who).submit("say", text=text.format(mark), **params)


def types(who, action, field, **params):
    return lambda party, mark: getattr(party, who).submit(action, **{field: mark}, **params)


def then(plant, who, action, **params):
    """Plants a secret, and then acts on its entry."""

    def both(party, mark):
        plant(party, mark)
        getattr(party, who).submit(action, entry=party.last_entry.pk, **params)

    return both


def secret_draw(party, mark):
    party.gm.submit("draw", secret=True)
    party.gm.submit("rewrite_draw", entry=party.last_entry.pk, text=mark)


def revealed_after(action):
    return then(then(secret_draw, "gm", action), "gm", "reveal")


def asks(oracle):
    return types("gm", oracle, "question", secret=True)


def hidden_foe(field, **params):
    return types("gm", "rydu.make_foe", field, hit_dice=2, hidden=True, **params)


def in_preview(action, field):
    def plant(party, mark):
        if not Room.objects.exists():
            start_dungeon(party)
            party.gm.submit("rydu.preview", square=NORTH)
        party.gm.submit(action, room=Room.objects.get(number=None).pk, **{field: mark})

    return plant


def unfound_treasure(party, mark):
    """Only a GM can hide it, and it stays hidden if the table then goes without one."""
    table = party.table
    Table.objects.filter(pk=table.pk).update(gmless=False)
    party.gm.submit("rydu.rewrite_room", room=Room.objects.get(number=1).pk, treasure=mark)
    Table.objects.filter(pk=table.pk).update(gmless=table.gmless)


def hero_at_home(party, mark):
    kind = kinds[party.table.game]
    kind.create(party.ana.player, mark, kind.roll(party.dice)[1])


def username(party, mark):
    Player.objects.filter(pk=party.ana.player.pk).update(username=mark)


def invite(party, mark):
    Table.objects.filter(pk=party.table_id).update(invite_token=mark)


SECRETS = [
    Secret("a whisper to the GM", {"ana", "gm"}, says("ana", "/w GM {}")),
    Secret("a whisper between players", {"ana", "ben"}, says("ben", "{}", voice="Whisper to Ana")),
    Secret("a whispered roll", {"ana", "ben"}, says("ana", "/r d6 {}", voice="Whisper to Ben")),
    Secret("the GM's secret roll", CHAIR, says("gm", "/secret 2d6 {}")),
    Secret("a player's secret roll", {"ana", "gm"}, says("ana", "/secret 2d6 {}")),
    Secret("an undone secret roll", CHAIR, then(says("gm", "/secret d6 {}"), "gm", "undo")),
    Secret("a secret draw", CHAIR, secret_draw),
    Secret("a draw rerolled before Reveal", NOBODY, revealed_after("reroll_draw")),
    Secret("a rewrite undone before Reveal", NOBODY, revealed_after("undo")),
    Secret("a deleted message", NOBODY, then(says("ana", "{}"), "ana", "delete_message")),
    Secret("the GM's private notes", {"gm"}, types("gm", "private_notes", "text")),
    Secret("a player's private notes", {"ana"}, types("ana", "private_notes", "text")),
    Secret("a hero left at home", {"ana"}, hero_at_home),
    Secret("a username", {"ana"}, username),
    Secret("the invite", {"gm", "ana", "ben"}, invite),
    Secret("a secret question", CHAIR, asks("rydu.oracle"), "rydu"),
    Secret("a hidden foe", CHAIR, hidden_foe("name", keep=False), "rydu"),
    Secret("a hidden foe's moves, kept", CHAIR, hidden_foe("moves", name="Lurker"), "rydu"),
    Secret("a previewed room", CHAIR, in_preview("rydu.rewrite_room", "impression"), "rydu"),
    Secret("notes on a previewed room", CHAIR, in_preview("rydu.room_notes", "text"), "rydu"),
    Secret("unfound treasure", CHAIR, unfound_treasure, "rydu"),
    Secret("a secret question", CHAIR, asks("blindside.oracle"), "blindside"),
]


def keys_of_secrets(param, rows):
    """The keys of marked rows of the model that a param is named for. One entry of each sort."""
    if param == "entry":
        marked = Entry.objects.filter(words__contains=PREFIX, undone=False)
        return {(entry.kind, entry.audience): entry.pk for entry in marked}.values()
    named = (row for label in rows if param in label.lower() for row in rows[label])
    return {row["id"] for row in named if PREFIX in str(row)}


def readers_of(party, chair):
    """The chair comes first, and passes on to the others each address that shows a secret."""
    names = dict.fromkeys((chair, "gm", "ana", "ben", "watcher", "removed", "outsider"))
    readers = {name: Reader(party, getattr(party, name).client, party.url) for name in names}
    public = f"/watch/{party.table.watch_token}/"
    return readers | {
        "the watch link": Reader(party, Client(), public),
        "the watch link in the GM's browser": Reader(party, getattr(party, chair).client, public),
    }


def crawl(party, chair, pushed):
    """Yields each reader's name, and every answer that they got."""
    readers, rows = readers_of(party, chair), all_rows()
    guesses = [
        (way, slug, {param: key})
        for way, slug, param in sorted(
            readers[chair].params_that_name_rows(), key=lambda each: each[1:]
        )
        for key in keys_of_secrets(param, rows)
    ]
    passed_on = {f"journal/?q={PREFIX}"}
    dialogs = [(Reader.ask, slug, {}) for slug, kind in controls_of(party).items() if kind.heading]
    sockets = {
        name: getattr(party, name).seat.pk for name in ("gm", "ana", "ben", "watcher", "removed")
    }
    for name, reader in readers.items():
        reader.browse(*sorted(passed_on), *(OWN_PAGES if reader.base == party.url else ()))
        passed_on |= {
            asked
            for asked, answer in reader.found.items()
            if re.fullmatch(r"ask/\S+", asked) and PREFIX in answer
        }
        # The guesses are many, and a browser that is refused the page is refused them alike.
        for way, slug, params in (
            guesses + dialogs if 'id="log"' in reader.found[""] else guesses[:10]
        ):
            way(reader, slug, params)
        socket = "".join(updates.get(sockets.get(name), "") for updates in pushed)
        yield name, reader.found | {"the socket": socket}


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("game", "table"),
    [
        ("rydu", "with a GM"),
        ("rydu", "with no GM"),
        ("rydu", "after the chair changes hands"),
        ("blindside", "with no GM"),
    ],
)
def test_each_secret_reaches_its_readers_and_nobody_else(game, table, broadcasts):
    party, chair = Party(game), "gm"
    assert party.watcher and party.removed
    for person in (party.ana, party.ben):
        person.submit("roll_hero")
    if table == "with no GM":
        party.gm.submit("settings", gmless=True)
    secrets = {f"{PREFIX}{n:02}": each for n, each in enumerate(SECRETS) if each.game in ("", game)}
    for mark, secret in secrets.items():
        already_sent = len(broadcasts)
        secret.plant(party, mark)
        if secret.readers == NOBODY:
            del broadcasts[already_sent:-1]  # it was theirs to see, until the last step
    if table == "after the chair changes hands":
        broadcasts.clear()
        party.gm.submit("hand_over_chair", seat=party.ben.seat.pk)
        chair = "ben"
    getattr(party, chair).submit("end_session")  # so that there is a recap

    faults = []
    for name, found in crawl(party, chair, list(broadcasts)):
        seen = where_markers_are(found)
        for mark, secret in secrets.items():
            may_read = name in secret.readers or (name == chair and "chair" in secret.readers)
            if may_read and mark not in seen:
                faults.append(f"{name} can't find {secret.kind}")
            elif mark in seen and not may_read:
                faults.append(f"{name} reads {secret.kind} in {seen[mark]}")
    assert not faults, "\n".join(faults)


def where_markers_are(found):
    """A search may have wrapped part of a marker in a tag."""
    return {
        f"{PREFIX}{number}": asked
        for asked, answer in found.items()
        for number in re.findall(rf"{PREFIX}(?:<[^>]*>)*(\d\d)", answer, re.IGNORECASE)
    }
