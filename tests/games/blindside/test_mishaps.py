"""Stories that leave the usual path: a death, an undone scene, a voided roll."""

import pytest

from games.blindside.rules.scenes import Next
from sessions.refusals import Refusal
from tests.games.blindside.helpers import (
    begin,
    decide,
    go,
    make_hero,
    open_roll,
    plot,
    reach_dire_straits,
    spend,
    survivors_params,
)


def test_undoing_a_scene_does_not_call_off_dire_straits(party):
    make_hero(party.ana, foresight=[6, 5])
    begin(party)
    spend(party.ana, 6)
    go(party, 1)
    second_scene = party.last_entry
    spend(party.ana, 5)
    party.gm.undo(second_scene)
    assert (plot(party).scene.number, plot(party).outlook.next) == (1, Next.DIRE_STRAITS)
    go(party, "dire", rolls=[1], keep_location=1, keep_conflict=1)
    assert party.ana.sheet.debility_names == ["Beaten"]


def test_undoing_a_scene_leaves_the_one_before_it_free_to_end(party):
    make_hero(party.ana)
    begin(party)
    spend(party.ana, 6)
    go(party, 1)
    second_scene = party.last_entry
    spend(party.ana, 5)
    party.gm.undo(second_scene)
    assert plot(party).outlook.ready
    go(party, 3)
    assert not plot(party).outlook.ready


def test_the_story_ends_when_its_last_hero_died_during_dire_straits(party):
    reach_dire_straits(party)
    party.ana.press("This hero dies")
    assert plot(party).story.ending == "Nobody survived"


def test_dire_straits_with_everyone_away_does_not_end_the_story(party):
    reach_dire_straits(party)
    party.gm.do("mark_away", hero=party.ana.hero.pk, away="1")
    party.gm.do("blindside.survivors", **survivors_params(party))
    assert plot(party).is_running


def test_a_dead_hero_regains_no_foresight(party):
    make_hero(party.ana, foresight=[6])
    begin(party)
    party.ana.do("blindside.die")
    with pytest.raises(Refusal, match="has died"):
        party.ana.do("blindside.regain", debility="tired")


def test_naming_a_motif_again_does_not_double_it(party):
    make_hero(party.ana, motifs={"smoke": 2})
    begin(party)
    open_roll(party.ana, "Savvy", 6, 6, 6)
    party.ana.step("blindside.foresee", face=6)
    party.ana.step("blindside.accept", pair="0-1")
    decide(party.ana, "words", "Smoke")
    assert [(motif.name, motif.marks) for motif in party.ana.sheet.motifs] == [("smoke", 2)]


def test_a_voided_roll_still_brings_its_motif_and_dire_straits(party):
    make_hero(party.ana, foresight=[6])
    begin(party)
    open_roll(party.ana, "Savvy", 1, 2, 3)
    party.ana.step("blindside.foresee", face=6)
    party.gm.do("void_roll", hero=party.ana.hero.pk, ticket=party.ana.roll.ticket)
    decide(party.ana, "words", "smoke")
    assert [motif.name for motif in party.ana.sheet.motifs] == ["smoke"]
    assert plot(party).outlook.next is Next.DIRE_STRAITS
