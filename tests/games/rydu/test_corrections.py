import pytest

from sessions.refusals import Refusal
from tests.games.rydu.helpers import bring_foe, hurt, make_hero, open_roll, pick
from tests.support.pages import soup


def opened(person, action, **about):
    """What a dialog's form would send if nothing in it were changed."""
    values = dict(about)
    for field in soup(person.sees(f"ask/{action}", **about)).select("input, textarea"):
        if field.get("type") != "checkbox":
            values[field["name"]] = field.get("value", field.text)
        elif field.has_attr("checked"):
            values[field["name"]] = "on"
    return values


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
    rydu.ana.do("rydu.edit", **opened(rydu.ana, "rydu.edit") | {"luck": 5})
    assert rydu.card.lines == ("Luck: 3 → 5",)


def test_a_correction_leaves_alone_what_changed_while_it_was_typed(rydu):
    form = opened(rydu.gm, "rydu.edit", hero=make_hero(rydu.ana).pk)
    open_roll(rydu.ana, 1, 2, 3, 4, luck=1)
    rydu.gm.do("rydu.edit", **form | {"quirk": "Clumsy"})
    assert (rydu.ana.sheet.vitals.luck, rydu.ana.sheet.vitals.quirk) == (2, "Clumsy")


def test_injuries_written_in_fell_a_hero_and_cannot_outnumber_dice(rydu):
    make_hero(rydu.ana)
    form, lost = opened(rydu.ana, "rydu.edit"), f"lost{rydu.ana.sheet.traits[0].pk}"
    with pytest.raises(Refusal, match="can't have 3 injuries"):
        rydu.ana.do("rydu.edit", **form | {lost: 3})
    rydu.ana.do("rydu.edit", **form | {lost: 2})
    assert rydu.ana.sheet.is_down


def test_removing_a_trait_takes_its_injuries_and_its_tough_and_undo_restores_them(rydu):
    make_hero(rydu.ana, secrets=["Tough"])
    hurt(rydu.ana, 0)
    cleared = {f"trait{rydu.ana.sheet.traits[0].pk}": ""}
    rydu.ana.do("rydu.edit", **opened(rydu.ana, "rydu.edit") | cleared)
    assert (rydu.ana.sheet.injuries, rydu.ana.sheet.secrets) == ([], [])
    rydu.ana.undo()
    assert (rydu.ana.sheet.lines[0].dice, rydu.ana.sheet.knacks) == (1, ["Tough"])


def test_a_foe_given_more_hit_dice_keeps_its_wounds(rydu):
    foe = bring_foe(rydu, "Dragon")
    foe.set(dice_left=3)
    rydu.gm.do("rydu.edit_foe", **opened(rydu.gm, "rydu.edit_foe", foe=foe.pk) | {"hit_dice": 6})
    assert rydu.card.lines == ("Hit dice: 3 of 4 → 5 of 6",)
