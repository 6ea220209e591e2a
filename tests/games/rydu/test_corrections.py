import pytest

from sessions.refusals import Refusal
from tests.games.rydu.helpers import bring_foe, hurt, make_hero, open_roll, pick


def edit(person, **changes):
    person.tab().press("Edit", within="#sheet").press("Save", **changes)


def test_a_bigger_trait_keeps_the_dice_seen_and_adds_the_rest(rydu):
    make_hero(rydu.ana)
    roll = open_roll(rydu.ana, 2, 5, trait=1)
    warrior = rydu.ana.sheet.traits[0].pk
    rydu.gm.do("rydu.correct_roll", rolls=[3], trait=warrior, modifier=1, **roll)
    assert [die.face for die in rydu.card.dice] == [2, 6, 3]
    assert rydu.card.lines[0] == "Corrected: Trait talker → warrior; modifier +0 → +1"
    rydu.gm.undo()
    assert [die.face for die in rydu.card.dice] == [2, 5]


def test_an_overridden_result_is_the_one_that_the_rules_follow(rydu):
    make_hero(rydu.ana)
    hurt(rydu.ana, 0, 2)
    roll = open_roll(rydu.ana, 1, trait=None, aim="recovery")
    rydu.gm.do("rydu.correct_roll", modifier=0, counts_as="Full hit", **roll)
    pick(rydu.ana, 1)
    assert rydu.ana.sheet.injuries == []


def test_a_sheet_correction_is_logged_with_old_and_new_values(rydu):
    make_hero(rydu.ana)
    edit(rydu.ana, luck=5)
    assert rydu.card.lines == ("Luck: 3 → 5",)


def test_a_correction_leaves_alone_what_changed_while_it_was_typed(rydu):
    make_hero(rydu.ana)
    tab = rydu.gm.tab()
    typed = tab.find("rydu.edit", quirk="Clumsy")
    open_roll(rydu.ana, 1, 2, 3, 4, luck=1)
    tab.use(typed)
    assert (rydu.ana.sheet.vitals.luck, rydu.ana.sheet.vitals.quirk) == (2, "Clumsy")


def test_injuries_written_in_fell_a_hero_and_cannot_outnumber_dice(rydu):
    make_hero(rydu.ana)
    lost = f"lost{rydu.ana.sheet.traits[0].pk}"
    with pytest.raises(Refusal, match="can't have 3 injuries"):
        edit(rydu.ana, **{lost: 3})
    edit(rydu.ana, **{lost: 2})
    assert rydu.ana.sheet.is_down


def test_removing_a_trait_takes_its_injuries_and_its_tough_and_undo_restores_them(rydu):
    make_hero(rydu.ana, secrets=["Tough"])
    hurt(rydu.ana, 0)
    cleared = {f"trait{rydu.ana.sheet.traits[0].pk}": ""}
    edit(rydu.ana, **cleared)
    assert (rydu.ana.sheet.injuries, rydu.ana.sheet.secrets) == ([], [])
    rydu.ana.undo()
    assert (rydu.ana.sheet.lines[0].dice, rydu.ana.sheet.knacks) == (1, ["Tough"])


def test_a_foe_given_more_hit_dice_keeps_its_wounds(rydu):
    foe = bring_foe(rydu, "Dragon")
    foe.set(dice_left=3)
    rydu.gm.submit("rydu.edit_foe", foe=foe.pk, hit_dice=6)
    assert rydu.card.lines == ("Hit dice: 3 of 4 → 5 of 6",)


def secrets_of(person):
    return [str(secret) for secret in person.sheet.secrets]


def test_editing_the_sheet_adds_secrets_for_no_luck(rydu):
    make_hero(rydu.ana)
    tough = {"tough_trait": "talker", "tough_against": "scorn"}
    edit(rydu.ana, has_first_aid=True, own_name="Parley", own_text="With leverage", **tough)
    assert secrets_of(rydu.ana) == ["First Aid", "Tough against scorn", "Parley"]
    assert rydu.ana.sheet.secrets[1].trait.name == "talker"
    assert (rydu.card.lines[0], rydu.ana.sheet.vitals.luck) == ("Secret added: First Aid", 3)


@pytest.mark.parametrize(("against", "left"), [("frost", ["Tough against frost"]), ("", [])])
def test_editing_the_sheet_rewords_and_removes_secrets_and_is_undone(rydu, against, left):
    make_hero(rydu.ana, secrets=["Tough", "Jaded"])
    edit(rydu.ana, has_jaded=False, **{f"secret{rydu.ana.sheet.secrets[0].pk}": against})
    assert secrets_of(rydu.ana) == left
    rydu.ana.undo()
    assert secrets_of(rydu.ana) == ["Tough against fire", "Jaded"]


def test_secrets_bought_while_the_sheet_was_being_edited_stay_and_are_held_once(rydu):
    make_hero(rydu.ana, luck=21)
    form = rydu.ana.tab().press("Edit", within="#sheet")
    rydu.ana.do("rydu.buy_secret", secret="Jaded")
    rydu.ana.do("rydu.buy_secret", secret="Dangerous")
    rydu.ana.do("rydu.write_secret", name="Parley", text="With leverage")
    form.press("Save", has_jaded=True, quirk="Shy")
    assert secrets_of(rydu.ana) == ["Jaded", "Dangerous", "Parley"]


@pytest.mark.parametrize(
    ("typed", "refusal"), [("tough_against", "both a Trait"), ("own_text", "a name")]
)
def test_half_a_secret_is_refused(rydu, typed, refusal):
    make_hero(rydu.ana)
    with pytest.raises(Refusal, match=refusal):
        edit(rydu.ana, **{typed: "fire"})
