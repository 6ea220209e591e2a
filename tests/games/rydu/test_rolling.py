import pytest

from sessions.refusals import Forbidden, Refusal, Stale
from tests.games.rydu.helpers import make_hero, offer_params, open_roll, pick, take_offer
from tests.support.pages import soup, words


def faces(party):
    return [die.face for die in party.card.dice]


def test_r2_an_unpicked_six_is_banked(rydu):
    make_hero(rydu.ana)
    open_roll(rydu.ana, 2, 4, 6)
    pick(rydu.ana, 4)
    assert (rydu.card.result, rydu.ana.sheet.vitals.luck, rydu.ana.roll) == ("Hit", 4, None)


@pytest.mark.parametrize("luck", [1, 2, 3])
def test_every_luck_spent_up_front_is_a_die(rydu, luck):
    make_hero(rydu.ana)
    open_roll(rydu.ana, *[2] * (3 + luck), luck=luck)
    assert [die.is_luck for die in rydu.ana.roll.dice] == [False] * 3 + [True] * luck
    assert rydu.ana.sheet.vitals.luck == 3 - luck


@pytest.mark.parametrize(("held", "asked", "cause"), [(3, 4, "has 3"), (30, 25, "20 dice")])
def test_too_much_luck_is_refused(rydu, held, asked, cause):
    make_hero(rydu.ana, luck=held)
    with pytest.raises(Refusal, match=cause):
        open_roll(rydu.ana, luck=asked)
    assert rydu.ana.sheet.vitals.luck == held


def test_r7_the_modifier_moves_to_a_higher_luck_die_and_survives_a_reload(rydu):
    make_hero(rydu.ana)
    open_roll(rydu.ana, 4, 1, trait=1, position=-1)
    rydu.ana.step("rydu.add_luck", rolls=[6])
    page = soup(rydu.ana.sees())
    assert [die["data-face"] for die in page.select("button[data-face]")] == ["4", "1", "5"]
    assert "2 Luck in hand" in page.text


def test_the_card_says_why_a_four_became_a_miss(rydu):
    make_hero(rydu.ana, quirk="Clumsy")
    open_roll(rydu.ana, 4, 3, trait=1, quirk=-1)
    assert "−1 Quirk on the highest die: the 4 reads 3" in words(rydu.ben.sees())


def test_a_given_die_costs_the_giver_and_earns_for_the_roller(rydu):
    make_hero(rydu.ana)
    make_hero(rydu.ben, "Tekan")
    rydu.ben.do("rydu.give_luck", rolls=[6], **open_roll(rydu.ana, 4, trait=None))
    pick(rydu.ana, 4)
    assert [each.sheet.vitals.luck for each in (rydu.ana, rydu.ben)] == [4, 2]


@pytest.mark.parametrize("friends_luck", [0, 1])
def test_a_lone_die_is_picked_only_when_nobody_can_add_another(rydu, friends_luck):
    make_hero(rydu.ana, luck=0)
    make_hero(rydu.ben, "Tekan", luck=friends_luck)
    open_roll(rydu.ana, 5, trait=None)
    assert rydu.card.open == bool(friends_luck)


def test_the_last_luck_is_spent_once_from_two_tabs(rydu):
    make_hero(rydu.ana, luck=1)
    seen = open_roll(rydu.ana, 1, 2, 3)
    rydu.ana.do("rydu.add_luck", rolls=[4], **seen)
    with pytest.raises(Stale):
        rydu.ana.do("rydu.add_luck", **seen)
    assert faces(rydu) == [1, 2, 3, 4]


def win_bonus(person, face, pool=3):
    open_roll(person, 6, *[1] * (pool - 1))
    pick(person, 6)
    take_offer(person, "Roll a Bonus", rolls=[face])


def test_a_bonus_is_rolled_once_and_takes_effect(rydu):
    make_hero(rydu.ana)
    open_roll(rydu.ana, 6, 1, 1)
    pick(rydu.ana, 6)
    offer = offer_params(rydu, "Roll a Bonus")
    rydu.ana.do("rydu.bonus", rolls=[4], **offer)
    with pytest.raises(Stale):
        rydu.ana.do("rydu.bonus", **offer)
    assert rydu.ana.sheet.vitals.luck == 4


def test_forward_adds_a_die_to_one_roll(rydu):
    make_hero(rydu.ana)
    win_bonus(rydu.ana, 5)
    open_roll(rydu.ana, 1, 1, 1, 1)
    assert not rydu.ana.sheet.vitals.forward


def test_one_ongoing_die_lasts_until_the_scene_changes(rydu):
    make_hero(rydu.ana)
    win_bonus(rydu.ana, 6)
    win_bonus(rydu.ana, 6, pool=4)
    win_bonus(rydu.ana, 1, pool=4)
    rydu.gm.do("rydu.scene")
    assert not rydu.ana.sheet.vitals.ongoing


def test_a_miss_offers_a_problem_and_a_world_move(rydu):
    make_hero(rydu.ana)
    open_roll(rydu.ana, 1, 2, 3)
    pick(rydu.ana, 3)
    take_offer(rydu.ana, "Draw a problem", rolls=[1])
    assert rydu.card.gloss.endswith("capture")
    take_offer(rydu.gm, "Roll a World Move", rolls=[6])
    assert rydu.card.text == "offer an opportunity or a bargain"


@pytest.mark.parametrize("typed", ["2 4 6", "2,4,6", "246"])
def test_own_dice_follow_the_rules_and_are_marked(rydu, typed):
    make_hero(rydu.ana)
    rydu.gm.do("settings", name="Den", own_dice=1)
    open_roll(rydu.ana, faces=typed, position=-1)
    rydu.ana.step("rydu.add_luck", rolls=[], faces="1")
    assert (faces(rydu), rydu.card.typed) == ([2, 4, 5, 1], True)


def test_own_dice_need_the_gms_leave_and_the_whole_pool(rydu):
    make_hero(rydu.ana)
    with pytest.raises(Forbidden):
        open_roll(rydu.ana, faces="666")
    rydu.gm.do("settings", name="Den", own_dice=1)
    with pytest.raises(Refusal, match="takes 4 dice"):
        open_roll(rydu.ana, faces="666", luck=1)
    assert rydu.ana.sheet.vitals.luck == 3
