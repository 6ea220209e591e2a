"""What holds for every registered action, whichever game it belongs to."""

from contextlib import contextmanager

import pytest
from django.db import transaction
from django.http import Http404

from sessions.action import Action
from sessions.models import Entry, Step
from sessions.refusals import Refusal
from sessions.registry import controls, find_control
from tests.scenarios import all_scenarios
from tests.support.pages import Page
from tests.support.party import all_rows, present_rows

SCENARIOS = all_scenarios()
pytestmark = pytest.mark.django_db


def actions(**wanted):
    chosen = [
        slug
        for slug, scenario in SCENARIOS.items()
        if all(bool(getattr(find_control(scenario.game, slug), k)) == v for k, v in wanted.items())
    ]
    return pytest.mark.parametrize("action", chosen)


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def test_every_action_has_a_scenario():
    registered = (item for found in controls.values() for item in found.items())
    assert {slug for slug, kind in registered if issubclass(kind, Action)} == set(SCENARIOS)


@actions()
def test_only_the_right_roles_may_take_it(action):
    party, _, params = SCENARIOS[action].stage()
    roles = ("gm", "ana", "ben", "watcher", "removed", "outsider")
    people = {role: getattr(party, role) for role in roles}
    for person in people.values():
        person.sign_in()
    before = all_rows()
    statuses = {}
    for role, person in people.items():
        with rolled_back():
            statuses[role] = person.post(action, **params).status_code
            assert statuses[role] == 200 or all_rows() == before
    assert {role for role in roles if statuses[role] == 200} == SCENARIOS[action].allowed
    assert statuses["removed"] == statuses["outsider"] == 404
    assert max(statuses.values()) < 500


@actions()
def test_a_refusal_at_the_last_moment_changes_nothing(action, monkeypatch):
    party, actor, params = SCENARIOS[action].stage()
    kind = find_control(party.table.game, action)
    perform = kind.perform

    def perform_and_refuse(self, **values):
        perform(self, **values)
        raise Refusal("No.")

    monkeypatch.setattr(kind, "perform", perform_and_refuse)
    before = all_rows()
    with pytest.raises(Refusal, match=r"No\."):
        actor.do(action, **params)
    assert all_rows() == before


@actions()
def test_a_repeat_acts_once(action):
    _, actor, params = SCENARIOS[action].stage()
    before = all_rows()
    actor.do(action, key="once-only", **params)
    once = all_rows()
    if action in ("leave", "delete_table"):
        with pytest.raises(Http404):
            actor.do(action, key="once-only", **params)
    else:
        actor.do(action, key="once-only", **params)
    assert before != once == all_rows()


@actions(undoable=True)
def test_undo_restores_identical_rows(action):
    party, actor, params = SCENARIOS[action].stage()
    before = present_rows()
    cards = dict(Entry.objects.values_list("pk", "card"))
    actor.do(action, **params)
    party.gm.undo(Entry.objects.filter(revision=party.table.revision).exclude(marks=[]).last())
    assert present_rows() == before
    assert dict(Entry.objects.filter(undone=False).values_list("pk", "card")) == cards


@actions(undoable=False)
def test_what_cannot_be_undone_keeps_no_copy(action):
    party, actor, params = SCENARIOS[action].stage()
    revision = party.table.revision
    actor.do(action, **params)
    kept = Step.objects.filter(revision__gt=revision, rows__isnull=False)
    assert kept.exists() == (action == "undo")


@actions(anonymous=True)
def test_an_anonymous_action_stores_the_same_whoever_takes_it(action):
    party, actor, params = SCENARIOS[action].stage()
    actor.do(action, **params)
    entry = party.last_entry
    assert (entry.author, entry.speaker, entry.initial, entry.colour) == (None, "", "", 0)
    assert (entry.marks, Step.objects.last().subjects) == ((), {"table": "the table"})


@actions(heading=True)
def test_its_dialog_opens(action):
    _, actor, params = SCENARIOS[action].stage()
    assert 'id="dialog-body"' in actor.sees(f"ask/{action}", **params)


@actions()
def test_an_old_page_plus_its_update_equals_a_fresh_page(action, broadcasts):
    party, actor, params = SCENARIOS[action].stage()
    people = [party.gm, party.ana, party.ben, party.watcher]
    pages = {person.seat.pk: (person, Page(person.sees())) for person in people}
    broadcasts.clear()
    actor.do(action, **params)
    (updates,) = broadcasts
    for seat_id, (person, page) in pages.items():
        fresh = person.get()
        assert (seat_id in updates) == (fresh.status_code == 200)
        if seat_id in updates:
            page.apply(updates[seat_id])
            assert page.parts == Page(fresh.text).parts
