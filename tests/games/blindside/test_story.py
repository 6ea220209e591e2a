import pytest

from games.blindside.rules.scenes import Next
from sessions.refusals import Caution, Forbidden, Stale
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


def test_ending_a_scene_early_warns_then_is_logged(party):
    make_hero(party.ana)
    begin(party)
    with pytest.raises(Caution, match="No Foresight has been spent"):
        go(party, 1)
    go(party, 1, anyway=1)
    assert party.card.lines == ("Allowed anyway: No Foresight has been spent in this scene.",)


def test_only_a_joined_node_can_be_next(party):
    begin(party)
    with pytest.raises(Stale, match="can't come next"):
        go(party, 4, anyway=1)


def test_the_location_and_conflict_may_be_kept(party):
    begin(party)
    first = plot(party).scene
    go(party, 1, keep_location=1, keep_conflict=1, rolls=[2])
    second = plot(party).scene
    assert (second.location, second.conflict) == (first.location, first.conflict)


def test_anyones_spending_lets_the_scene_end(party):
    make_hero(party.ana)
    make_hero(party.ben, "Wren")
    begin(party)
    spend(party.ben, 1)
    assert plot(party).outlook == (Next.NODE, (1, 3), True)


def test_undoing_one_heros_spending_leaves_anothers(party):
    make_hero(party.ana)
    make_hero(party.ben, "Wren")
    begin(party)
    for person in (party.ana, party.ben):
        open_roll(person, "Genuine", 1, 2)
        person.step("blindside.foresee", face=6)
    party.ana.undo(party.ana.roll.entry)
    assert (len(party.ana.sheet.faces), plot(party).outlook.ready) == (6, True)


def test_only_those_who_ran_out_take_the_dire_debility(party):
    make_hero(party.ben, "Wren")
    reach_dire_straits(party, focus=3)
    assert (party.ana.sheet.debility_names, party.ben.sheet.debility_names) == (["Pinned"], [])


def test_wounded_names_a_body_part(party):
    reach_dire_straits(party, focus=2)
    decide(party.ana, "words", "leg")
    assert party.ana.sheet.debility_names == ["Wounded leg"]


def test_rerolling_dire_straits_swaps_its_debility(party):
    reach_dire_straits(party, focus=1)
    party.gm.do("blindside.change", part="focus", reroll=1, rolls=[4])
    assert party.ana.sheet.debility_names == ["Blamed"]


def test_a_hero_who_is_away_does_not_count(party):
    make_hero(party.ana, foresight=[])
    away = make_hero(party.ben, "Wren")
    begin(party)
    open_roll(party.ben, "Genuine", 1, 2)
    party.gm.do("mark_away", hero=away.pk, away=1)
    go(party, 3)
    assert plot(party).path == [0, 3]


@pytest.mark.parametrize(("rule", "focus", "held"), [(0, 1, 0), (2, 1, 2), (2, 6, 0)])
def test_the_house_rule_refills_a_survivor_who_is_not_blocked(party, rule, focus, held):
    reach_dire_straits(party, focus)
    if rule:
        party.gm.do("blindside.house_rule", dice=rule)
    party.gm.do("blindside.survivors", **survivors_params(party, party.ana))
    assert len(party.ana.sheet.faces) == held


def test_with_no_survivor_the_story_ends(party):
    reach_dire_straits(party)
    party.gm.do("blindside.survivors", **survivors_params(party))
    assert plot(party).story.ending == "Nobody survived"


def test_running_out_in_dire_straits_ends_nothing(party):
    make_hero(party.ben, "Wren", foresight=[1])
    reach_dire_straits(party)
    spend(party.ben, 1)
    party.gm.do("blindside.survivors", **survivors_params(party, party.ana, party.ben))
    go(party, 8)
    assert plot(party).outlook == (Next.NODE, (5, 7), True)


def test_a_new_story_starts_a_played_hero_afresh(party):
    reach_dire_straits(party, focus=6)
    party.ana.do("blindside.add_debility", debility="tired")
    party.ana.sheet.mind.set(crossed_off=("a tool",))
    party.gm.do("blindside.end", ending="struck", anyway=1)
    begin(party)
    sheet = party.ana.sheet
    assert (len(sheet.faces), sheet.debility_names, sheet.mind.crossed_off) == (6, ["tired"], ())
    assert sheet.may_divide


def test_a_hero_who_has_not_played_keeps_their_dice(party):
    make_hero(party.ana, foresight=[1, 1])
    begin(party)
    assert party.ana.sheet.faces == [1, 1]


def test_coming_back_to_the_same_story_refills_nothing(party):
    hero = make_hero(party.ana, foresight=[6, 1])
    begin(party)
    spend(party.ana, 6)
    party.ana.do("take_hero_away")
    party.ana.do("bring_hero", hero=hero.pk)
    assert party.ana.sheet.faces == [1]


def test_a_copy_takes_over_the_heros_part_in_the_story(party):
    hero = make_hero(party.ana, foresight=[6])
    begin(party)
    spend(party.ana, 6)
    party.gm.do("hand_copy", hero=hero.pk, to=party.ben.seat.pk)
    assert (party.ben.sheet.faces, plot(party).outlook.next) == ([], Next.DIRE_STRAITS)


def test_with_no_gm_anyone_moves_the_story_and_finishes_a_roll(party):
    make_hero(party.ana)
    with pytest.raises(Forbidden):
        party.ben.do("blindside.begin")
    party.gm.do("settings", name="T", gmless=1)
    party.ben.do("blindside.begin")
    step = open_roll(party.ana, "Genuine", 5, 6)
    party.ben.do("blindside.accept", pair="0-1", **step)
    assert (party.card.total, party.card.lines[-1]) == (11, "Done by Ben")
