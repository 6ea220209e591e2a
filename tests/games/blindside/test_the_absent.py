"""The away and the dead, through the page."""

import pytest

from games.blindside.rules.scenes import Next
from sessions.refusals import Caution, Forbidden, Stale
from tests.games.blindside.helpers import begin, make_hero, plot, reach_dire_straits, spend
from tests.support.controls import NotOffered

DIES = "This hero dies"


def mark_away(person, away=1):
    person.do("mark_away", hero=person.hero.pk, away=away)


def test_a_hero_who_is_deselected_in_dire_straits_dies(party):
    wren = make_hero(party.ben, "Wren")
    reach_dire_straits(party)
    party.gm.submit("blindside.survivors", survivors=[wren.pk])
    assert (party.ana.sheet.is_dead, party.ben.sheet.is_dead) == (True, False)
    assert plot(party).is_running


def test_a_hero_who_arrives_while_the_survivors_are_chosen_lives(party):
    reach_dire_straits(party)
    tab = party.gm.tab()
    nobody = tab.find("blindside.survivors", survivors=[])
    make_hero(party.ben, "Wren")
    tab.use(nobody)
    assert (party.ana.sheet.is_dead, party.ben.sheet.is_dead) == (True, False)


def test_the_last_heros_death_ends_the_story_until_it_is_undone(party):
    make_hero(party.ana)
    begin(party)
    party.ana.press(DIES)
    assert plot(party).story.ending == "Nobody survived"
    party.ana.undo()
    assert (plot(party).is_running, party.ana.sheet.is_dead) == (True, False)


def test_when_the_last_hero_leaves_the_table_is_asked(party):
    make_hero(party.ana)
    begin(party)
    party.ana.submit("take_hero_away")
    assert "No living hero is here" in party.ben.tab().words
    with pytest.raises(Caution, match="No living hero is here"):
        party.gm.submit("blindside.next_scene", to=1)
    party.gm.tab().press("End the story").press("The end")
    assert plot(party).story.ending == "Nobody was left"


@pytest.mark.parametrize("gmless", [False, True])
def test_if_all_present_die_while_one_is_away_the_table_may_go_on(party, gmless):
    make_hero(party.ben, "Wren")
    reach_dire_straits(party)
    mark_away(party.ben)
    if gmless:
        party.gm.do("settings", name="T", gmless=1)
    leader = party.ana if gmless else party.gm
    leader.submit("blindside.survivors", survivors=[])
    assert "End the story" in leader.tab().words
    leader.press("Go on with Wren")
    leader.submit("blindside.next_scene", to=8)
    assert plot(party).path == [0, 8]


@pytest.mark.parametrize(("held", "then"), [([6, 1], Next.NODE), ([6], Next.DIRE_STRAITS)])
def test_spending_and_running_out_count_only_while_the_hero_is_here(party, held, then):
    make_hero(party.ana, foresight=held)
    make_hero(party.ben, "Wren")
    begin(party)
    spend(party.ana, 6)
    mark_away(party.ana)
    assert plot(party).outlook == (Next.NODE, (1, 3), False)
    mark_away(party.ana, away="")
    assert (plot(party).outlook.next, plot(party).outlook.ready) == (then, True)


def test_the_log_promises_no_dire_straits_for_a_hero_who_is_away(party):
    make_hero(party.ana, foresight=[6])
    begin(party)
    mark_away(party.ana)
    party.ana.submit("blindside.oracle")
    party.ana.press("Foresight 6")
    assert party.card.lines[-1] == "That was the last Foresight"


def lose_sage_and_end(party):
    make_hero(party.ana, foresight=[6, 1])
    make_hero(party.ben, "Wren")
    begin(party)
    spend(party.ana, 6)
    party.ana.press(DIES)
    party.gm.submit("blindside.end", ending="struck", anyway=True)


def test_the_dead_sit_out_the_next_story_until_their_player_brings_them_back(party):
    lose_sage_and_end(party)
    party.gm.press("Begin a new story")
    assert [hero.name for hero, _ in plot(party).cast] == ["Wren"]
    assert party.ana.sheet.faces == [1]
    with pytest.raises(Forbidden):
        party.ben.do("blindside.revive", hero=party.ana.hero.pk)
    party.ana.press("Bring Sage back")
    assert (len(plot(party).cast), len(party.ana.sheet.faces)) == (2, 6)


def test_the_dead_can_be_brought_back_between_stories(party):
    lose_sage_and_end(party)
    party.ana.press("Bring Sage back")
    party.gm.press("Begin a new story")
    assert len(plot(party).cast) == 2


def test_leaving_the_table_between_stories_cheats_no_death(party):
    lose_sage_and_end(party)
    sage = party.ana.hero
    party.ana.submit("take_hero_away")
    party.gm.press("Begin a new story")
    party.ana.submit("bring_hero", hero=sage.pk)
    assert party.ana.sheet.is_dead


def test_nobody_comes_back_to_the_story_that_they_died_in(party):
    make_hero(party.ana)
    make_hero(party.ben, "Wren")
    begin(party)
    party.ana.press(DIES)
    with pytest.raises(NotOffered):
        party.ana.press("Bring Sage back")
    with pytest.raises(Stale):
        party.ana.do("blindside.revive")


def test_a_story_with_only_the_dead_to_play_it_is_queried(party):
    make_hero(party.ana)
    begin(party)
    party.ana.press(DIES)
    with pytest.raises(Caution, match="Every hero here is dead"):
        party.gm.press("Begin a new story")
