"""The rules as plain functions, with no database."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from games.rydu.rules import basic, foes, growth, harm
from games.rydu.rules.basic import Approach, Outcome
from games.rydu.rules.growth import Knack
from games.rydu.rules.harm import Exchange
from games.rydu.rules.luck import MAX_LUCK, Purse
from sessions.refusals import Refusal

MISS, HIT, FULL_HIT = Outcome


@pytest.mark.parametrize(
    ("naturals", "modifier", "reads", "picked", "outcome", "luck"),
    [
        pytest.param((2, 4, 6), 0, (2, 4, 6), 6, FULL_HIT, 0, id="R1"),
        pytest.param((2, 4, 6), 0, (2, 4, 6), 4, HIT, 1, id="R2"),
        pytest.param((6, 6, 6), 0, (6, 6, 6), 6, FULL_HIT, 2, id="R3"),
        pytest.param((6, 6, 2), -1, (5, 6, 2), 6, FULL_HIT, 0, id="R4"),
        pytest.param((4, 3), -1, (3, 3), 3, MISS, 0, id="R5"),
        pytest.param((5, 4), 1, (6, 4), 4, HIT, 1, id="R6"),
        pytest.param((4, 1, 6), -1, (4, 1, 5), 5, HIT, 0, id="R7"),
        pytest.param((6, 5), 2, (6, 5), 5, HIT, 1, id="never above 6"),
        pytest.param((2, 1), -2, (1, 1), 1, MISS, 0, id="never below 1"),
    ],
)
def test_picking_a_die(naturals, modifier, reads, picked, outcome, luck):
    assert basic.read(naturals, modifier) == reads
    assert basic.picks(naturals, modifier)[reads.index(picked)] == (picked, outcome, luck)


@pytest.mark.parametrize(
    ("pool", "modifier", "ways"),
    [(1, 0, (3, 2, 1)), (3, 0, (27, 98, 91)), (3, -1, (54, 146, 16)), (2, 1, (4, 12, 20))],
)
def test_the_odds_table(pool, modifier, ways):
    assert list(basic.odds(pool, modifier).values()) == [Fraction(n, 6**pool) for n in ways]


@pytest.mark.parametrize("modifier", [-2, -1, 0, 1, 2])
def test_the_odds_agree_with_counting_every_throw(modifier):
    throws = product(range(1, 7), repeat=4)
    ways = Counter(basic.outcome_of(max(basic.read(throw, modifier))) for throw in throws)
    assert basic.odds(4, modifier) == {each: Fraction(ways[each], 6**4) for each in Outcome}


def test_everything_that_adds_a_die():
    approach = Approach(trait_dice=2, quirk=1, forward=True, ongoing=True, luck=2)
    assert (basic.total(approach.dice), approach.modifiers) == (8, ())


def test_position_quirk_and_first_aid_are_one_modifier():
    approach = Approach(position=-1, quirk=-1, first_aid=True)
    assert (basic.total(approach.dice), basic.total(approach.modifiers)) == (1, -1)


def endings(outcome, used=1, dice=(2, 1, 0)):
    """For a hero who deals 1, against a foe that deals 4."""
    return harm.exchanges(outcome, 1, 4, dict(enumerate(dice, 1)), used)


def test_a_full_hit_keeps_all_three_or_trades():
    assert endings(FULL_HIT) == [Exchange("keep", 1), Exchange("trade", 2, 2, trait=1)]


def test_a_hit_loses_one_of_three():
    assert endings(HIT) == [("dice", 1, 2, 1), Exchange("position", 1), Exchange("something", 1)]


def test_a_miss_deals_nothing_and_damage_does_not_spill():
    assert endings(MISS) == [Exchange("take", dealt=0, taken=2, trait=1)]


@pytest.mark.parametrize("used", [None, 3])
def test_with_no_trait_or_an_empty_one_the_player_picks_one_with_dice(used):
    assert [each.trait for each in endings(MISS, used)] == [1, 2]


def test_a_hero_with_no_dice_can_still_finish_a_miss():
    assert endings(MISS, dice=(0, 0, 0)) == [Exchange("take")]


def test_recovery_gives_nothing_half_rounded_up_or_everything():
    assert [harm.dice_recovered(outcome, 3) for outcome in Outcome] == [0, 2, 3]


def test_mercy_is_as_expected_except_on_a_1_or_a_6():
    assert [harm.mercy(face) == "As expected" for face in range(1, 7)] == [0, 1, 1, 1, 1, 0]


def test_r11_cheating_death_costs_all_luck_and_the_next_die():
    purse = Purse(4).cheat_death()
    assert (purse.luck, purse.earn(0).in_debt, purse.earn(2)) == (0, True, Purse(1))


def test_the_debt_is_one_die_at_most_and_needs_no_luck_in_hand():
    assert Purse(0).cheat_death().cheat_death().earn(1) == Purse(0)


def test_luck_stops_at_its_limit():
    assert Purse(MAX_LUCK).earn(2) == Purse(MAX_LUCK)


def test_advancing_takes_seven_luck():
    assert growth.raise_trait(Purse(8), 2) == (Purse(1), 3)
    with pytest.raises(Refusal, match="takes 7 Luck"):
        growth.raise_trait(Purse(6), 2)


def test_each_listed_secret_is_bought_once_except_tough():
    assert growth.for_sale(list(Knack)) == [Knack.TOUGH, Knack.OWN]


def test_usual_damage_is_half_rounded_down_and_at_least_one():
    assert [foes.usual_damage(hit_dice) for hit_dice in range(1, 7)] == [1, 1, 1, 2, 2, 3]


def test_conversion_rounds_halves_up_within_bounds():
    assert [foes.hit_dice_from(hp) for hp in (1, 8, 9, 14, 15, 60)] == [1, 1, 2, 2, 3, 6]
