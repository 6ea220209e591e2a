import pytest

from games.rydu.models import Foe
from sessions.refusals import Refusal
from tests.games.rydu.helpers import (
    against,
    bring_foe,
    hurt,
    make_hero,
    open_roll,
    pick,
    take_offer,
)
from tests.support.pages import words


def dice(person):
    return [line.dice for line in person.sheet.lines]


def keep(person, ending):
    person.step("rydu.keep", choice=f"{ending}-{person.sheet.traits[0].pk}")


def test_r8_losing_dice_to_the_dragon(rydu):
    make_hero(rydu.ana)
    open_roll(rydu.ana, 1, 2, 5, **against(bring_foe(rydu, "Dragon")))
    pick(rydu.ana, 5)
    assert "you lose 2 from warrior this puts you down" in words(rydu.ana.sees())
    keep(rydu.ana, "dice")
    assert (Foe.objects.get().dice_left, dice(rydu.ana)) == (3, [0, 1, 1])
    assert (len(rydu.ana.sheet.injuries), rydu.ana.sheet.is_down) == (2, True)


def test_r9_a_dangerous_hero_trades_with_the_mountain(rydu):
    make_hero(rydu.ana, secrets=["Dangerous"])
    open_roll(rydu.ana, 1, 2, 6, **against(bring_foe(rydu, "Mountain")))
    pick(rydu.ana, 6)
    assert "this finishes Mountain" in words(rydu.ana.sees())
    keep(rydu.ana, "trade")
    assert (Foe.objects.get().dice_left, dice(rydu.ana)) == (0, [1, 1, 1])


def test_both_sides_can_fall_together(rydu):
    make_hero(rydu.ana)
    open_roll(rydu.ana, 1, 2, 4, **against(bring_foe(rydu, "Demon Imp")))
    pick(rydu.ana, 4)
    keep(rydu.ana, "dice")
    assert rydu.card.lines[-1].startswith("Both have fallen")


def test_a_roll_finishes_as_rolled_when_its_foe_has_gone(rydu):
    make_hero(rydu.ana)
    foe = bring_foe(rydu, "Human")
    open_roll(rydu.ana, 1, 2, 3, **against(foe))
    rydu.gm.do("rydu.dismiss_foe", foe=foe.pk)
    pick(rydu.ana, 3)
    assert (dice(rydu.ana), rydu.ana.roll) == ([1, 1, 1], None)


def test_the_gm_may_clear_down_and_its_player_may_not(rydu):
    hero = make_hero(rydu.ana)
    hurt(rydu.ana, 1)
    with pytest.raises(Refusal):
        rydu.ana.do("rydu.clear_label", label="down")
    rydu.gm.do("rydu.clear_label", hero=hero.pk, label="down")
    assert (rydu.ana.sheet.is_down, dice(rydu.ana)) == (False, [2, 0, 1])


def try_to_recover(person, face, **params):
    open_roll(person, face, trait=None, aim="recovery", **params)
    pick(person, face, rolls=[2] * (face < 4))


@pytest.fixture
def wounded(rydu):
    make_hero(rydu.ana)
    hurt(rydu.ana, 0, 2)
    hurt(rydu.ana, 1)
    return rydu.ana


def test_r10_a_hit_heals_the_half_that_the_player_chooses(wounded):
    try_to_recover(wounded, 4)
    first, second, third = (injury.pk for injury in wounded.sheet.injuries)
    with pytest.raises(Refusal, match="exactly 2"):
        wounded.step("rydu.heal", injuries=[first, second, third])
    wounded.step("rydu.heal", injuries=[first, third])
    assert (dice(wounded), wounded.sheet.labels) == ([1, 1, 1], ["stable"])


def test_a_full_hit_heals_everything(wounded):
    try_to_recover(wounded, 6)
    assert (dice(wounded), wounded.sheet.labels) == ([2, 1, 1], [])


def test_a_miss_leads_to_dire_straits_and_no_second_try_until_hurt_anew(wounded):
    try_to_recover(wounded, 3)
    assert "dire straits: maim" in wounded.sheet.labels
    with pytest.raises(Refusal, match="only once"):
        try_to_recover(wounded, 6)
    hurt(wounded, 2)
    try_to_recover(wounded, 6)
    assert dice(wounded) == [2, 1, 1]


def test_rest_clears_everything_and_then_there_is_nothing_to_recover(rydu, wounded):
    rydu.gm.do("rydu.rest", hero=wounded.hero.pk)
    assert (dice(wounded), wounded.sheet.labels) == ([2, 1, 1], [])
    with pytest.raises(Refusal, match="no longer open"):
        try_to_recover(wounded, 6)


def test_mercy_is_one_die_plus_luck_and_earns_nothing(rydu):
    make_hero(rydu.ana)
    open_roll(rydu.ana, 6, 6, aim="mercy", luck=1, position=-1)
    assert [each.face for each in rydu.ana.roll.picks] == [6, 6]
    pick(rydu.ana, 6)
    assert (rydu.card.result, rydu.ana.sheet.vitals.luck) == ("Unexpectedly merciful", 2)


def test_r11_cheating_death(rydu):
    make_hero(rydu.ana, luck=4)
    open_roll(rydu.ana, 1, aim="mercy")
    pick(rydu.ana, 1)
    take_offer(rydu.ana, "Cheat death", rolls=[1])
    assert rydu.ana.sheet.vitals.luck == 0
    open_roll(rydu.ana, 6, 6, 4)
    pick(rydu.ana, 4)
    assert (rydu.ana.sheet.vitals.luck, rydu.ana.sheet.labels) == (1, ["dire straits: imprison"])
