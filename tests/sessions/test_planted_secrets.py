"""A marker goes into every kind of secret, and each reader is searched for all of them.

To cover a new kind of secret, add a line to `SECRETS` in planted.py.
"""

import re

import pytest
from django.test import Client

from sessions.models import Entry, OwnChart
from tests.sessions.planted import NOBODY, SECRETS
from tests.support.crawl import Reader, controls_of
from tests.support.party import Party, all_rows

PREFIX = "xyzzy"
OWN_PAGES = ("/", "/heroes/", "/adventures/", "/account/", "/account/data")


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
    passed_on |= {f"ask/{search}={PREFIX}" for search in ("notebook?find", "charts?find", "desk?q")}
    passed_on |= {f"charts/{chart.key}/download" for chart in OwnChart.objects.all()}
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
        ("rydu", "with no GM"),
        pytest.param("rydu", "with a GM", marks=pytest.mark.soak),
        pytest.param("rydu", "after the chair changes hands", marks=pytest.mark.soak),
        pytest.param("blindside", "with no GM", marks=pytest.mark.soak),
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
