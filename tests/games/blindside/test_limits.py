"""What happens once, is held once or is one player's own, through the page."""

import pytest

from sessions.refusals import Caution, Refusal
from tests.games.blindside.helpers import (
    begin,
    decide,
    decision,
    go,
    make_hero,
    open_roll,
    plot,
    spend,
)
from tests.support.party import Party


def test_ending_a_story_voids_an_open_roll_after_a_warning(party):
    make_hero(party.ana)
    begin(party)
    open_roll(party.ana, "Genuine", 1, 2)
    with pytest.raises(Caution, match="Sage's roll will be set aside"):
        party.gm.submit("blindside.end", ending="struck")
    party.gm.submit("blindside.end", ending="struck", anyway=True)
    assert party.ana.roll is None
    party.gm.undo()
    assert (party.ana.roll.stat, plot(party).is_running) == ("Genuine", True)


def test_beginning_a_story_voids_an_open_roll_after_a_warning(party):
    make_hero(party.ana)
    open_roll(party.ana, "Genuine", 1, 2)
    with pytest.raises(Caution, match="Sage's roll will be set aside"):
        party.gm.press("Begin the story")
    party.gm.press("Begin the story", anyway=True)
    assert party.ana.roll is None


def use(party, motif):
    (row,) = (each for each in party.ana.sheet.motifs if each.name == motif)
    party.ana.submit("blindside.roll", motifs=[f"m{row.pk}"])
    party.gm.do("void_roll", hero=party.ana.hero.pk, ticket=party.ana.roll.ticket)


def test_undoing_a_scene_does_not_start_the_motifs_afresh(party):
    make_hero(party.ana, motifs={"smoke": 0, "bells": 0, "rain": 0})
    begin(party)
    use(party, "smoke")
    use(party, "bells")
    go(party, 1, anyway=1)
    second_scene = party.last_entry
    use(party, "smoke")
    party.gm.undo(second_scene)
    use(party, "smoke")
    assert [motif.marks for motif in party.ana.sheet.motifs] == [2, 1, 0]
    assert "+1 rain" not in party.ana.tab().words


def foresee_an_answer(person, face):
    person.submit("blindside.oracle")
    person.press(f"Foresight {face}", within=f"#entry-{person.party.last_entry.pk}")


def test_undoing_a_scene_does_not_offer_a_second_motif(party):
    make_hero(party.ana)
    begin(party)
    go(party, 1, anyway=1)
    second_scene = party.last_entry
    foresee_an_answer(party.ana, 6)
    decide(party.ana, "words", "smoke")
    party.gm.undo(second_scene)
    foresee_an_answer(party.ana, 5)
    assert decision(party.ana) is None


def holding(party, *names, **hero):
    make_hero(party.ana, **hero)
    for name in names:
        party.ana.submit("blindside.add_debility", debility=name)


def test_unlucky_cannot_pay_for_foresight_twice(party):
    holding(party, "Unlucky", foresight=[])
    with pytest.raises(Refusal, match=r"already Unlucky\. Choose another"):
        party.ana.submit("blindside.regain", debility="unlucky", anyway=True)
    assert party.ana.sheet.faces == []


def test_a_full_sheet_cannot_pay_for_foresight(party):
    make_hero(party.ana, foresight=[])
    for number in range(40):
        party.ana.sheet.gain_debility(f"ache {number}")
    with pytest.raises(Refusal, match="no room"):
        party.ana.submit("blindside.regain", debility="tired")


@pytest.mark.parametrize(("held", "refusal"), [("Unlucky", Refusal), ("Tired", Caution)])
def test_a_debt_is_not_quietly_paid_with_what_is_already_held(party, held, refusal):
    holding(party, held)
    party.ana.sheet.owe_debility("a fall")
    with pytest.raises(refusal, match="already"):
        party.ana.press("Take it", words=held.lower())
    assert party.ana.sheet.mind.debilities_owed == ("a fall",)


def test_a_rolled_debility_is_one_that_is_not_held(party):
    holding(party, "Weak")
    party.ana.sheet.owe_debility("a fall")
    party.ana.press("Roll one for me", rolls=[1, 1, 1, 2])
    assert party.ana.sheet.debility_names == ["Weak", "angry"]


def test_blocked_is_held_once(party):
    holding(party, "Blocked")
    with pytest.raises(Refusal, match="already Blocked"):
        party.ana.submit("blindside.add_debility", debility="BLOCKED", anyway=True)


@pytest.mark.parametrize("action", ["add_debility", "regain"])
def test_a_repeated_debility_is_queried(party, action):
    holding(party, "Tired", foresight=[])
    with pytest.raises(Caution, match="already has “Tired”"):
        party.ana.submit(f"blindside.{action}", debility="tired")
    party.ana.submit(f"blindside.{action}", debility="tired", anyway=True)
    assert party.ana.sheet.debility_names == ["Tired", "tired"]


def test_the_last_crossed_off_resource_can_be_given_back(party):
    make_hero(party.ana)
    party.ana.sheet.mind.set(crossed_off=("a tool",))
    party.ana.submit("blindside.edit", crossed_off=[])
    assert party.ana.sheet.mind.crossed_off == ()


def test_an_edit_leaves_a_resource_that_was_crossed_off_meanwhile(party):
    make_hero(party.ana)
    party.ana.sheet.mind.set(crossed_off=("a tool",))
    tab = party.gm.tab()
    renaming = tab.find("blindside.edit", name="Flint")
    party.ana.sheet.mind.set(crossed_off=("a tool", "sheer dumb luck"))
    tab.use(renaming)
    assert party.ana.sheet.mind.crossed_off == ("a tool", "sheer dumb luck")


def traveller(party):
    """Sage has played here, and left. Returns Sage, and Ana at a table in mid-story."""
    sage = make_hero(party.ana, motifs={"smoke": 1, "bells": 0})
    begin(party)
    spend(party.ana, 6)
    party.ana.do("take_hero_away")
    other = Party("blindside")
    begin(other)
    sage.refresh_from_db()
    sage.set(owner=other.ana.player)
    return sage, other.ana


def test_joining_a_running_story_warns_of_what_starts_afresh(party):
    sage, ana = traveller(party)
    with pytest.raises(Caution, match=r"Foresight.*Resource.*“smoke”, “bells”"):
        ana.submit("bring_hero", hero=sage.pk)
    ana.submit("bring_hero", hero=sage.pk, anyway=True)
    assert ana.sheet.motifs == []
    assert "Sage leaves their motifs behind: smoke, bells" in ana.party.card.lines


def test_a_motif_used_at_another_table_is_fresh_on_coming_back(party):
    sage = make_hero(party.ana, motifs={"smoke": 1})
    begin(party)
    party.ana.sheet.motifs[0].set(used_in=plot(party).scene.pk + 100)
    party.ana.do("take_hero_away")
    party.ana.submit("bring_hero", hero=sage.pk)
    assert "+2 smoke" in party.ana.tab().words
