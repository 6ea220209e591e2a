"""Whose page has the buttons that change the oracle's answer."""

import pytest

from tests.games.blindside.helpers import make_hero


@pytest.mark.parametrize("gmless", [False, True])
def test_an_oracles_foresight_buttons_are_the_askers(party, gmless):
    make_hero(party.ana)
    if gmless:
        party.gm.do("settings", name="T", gmless=1)
    party.ana.submit("blindside.oracle")
    shown = ["Foresight 6:" in each.tab().words for each in (party.ana, party.ben, party.gm)]
    assert shown == [True, False, False]


def test_the_gm_reaches_an_oracles_buttons_by_standing_in(party):
    make_hero(party.ana)
    party.ana.submit("blindside.oracle")
    assert "Foresight 6:" in party.gm.press("Play this hero").response.text
    party.gm.press("Foresight 6:")
    assert (party.card.result, party.ana.sheet.faces) == ("Yes, and", [5, 4, 3, 2, 1])
