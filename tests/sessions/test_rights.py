"""Where one seat's rights end and another's begin."""

import pytest

from sessions.refusals import Forbidden
from tests.games.rydu.helpers import make_hero
from tests.support.controls import NotOffered


def test_with_no_gm_a_hero_is_their_own_players_until_they_are_away(rydu):
    hero = make_hero(rydu.ana)
    rydu.gm.submit("settings", gmless=True)
    with pytest.raises(NotOffered):
        rydu.ben.submit("hold_hero", hero=hero.pk)
    with pytest.raises(Forbidden, match="someone else's hero"):
        rydu.ben.do("rydu.add_gear", hero=hero.pk, name="an anvil")

    rydu.ben.submit("mark_away", hero=hero.pk, away=1)
    rydu.ben.submit("hold_hero", hero=hero.pk)
    rydu.ben.submit("rydu.add_gear", hero=hero.pk, name="rope")
    assert "Done by Ben" in rydu.card.lines


def test_an_offer_belongs_to_whoever_rolled(rydu):
    """Ana may play her hero, but it was the GM who rolled for her."""
    rydu.gm.submit("hold_hero", hero=make_hero(rydu.ana).pk)
    rydu.gm.submit("rydu.roll", trait="warrior 2", rolls=[2, 4, 6])
    rydu.gm.submit("rydu.pick", die=1)
    offer = rydu.gm.tab().find("rydu.inspire")
    with pytest.raises(Forbidden, match="belongs to whoever rolled"):
        rydu.ana.do("rydu.inspire", **offer.values)
    assert rydu.gm.post("rydu.inspire", **offer.values).status_code == 200


def test_real_dice_once_typed_are_the_gms_to_take_back(rydu):
    make_hero(rydu.ana)
    rydu.gm.submit("settings", own_dice=True)
    rydu.ana.submit("rydu.roll", trait="warrior 2", faces="1 1 2", rolls=[])
    entry = rydu.last_entry
    with pytest.raises(NotOffered):
        rydu.ana.submit("undo", entry=entry.pk)
    with pytest.raises(Forbidden, match="drew dice"):
        rydu.ana.do("undo", entry=entry.pk, step=entry.last_step)
    rydu.gm.submit("undo", entry=entry.pk)
    assert rydu.ana.roll is None
