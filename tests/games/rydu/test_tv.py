from tests.games.rydu.dungeon_keys import prepare
from tests.games.rydu.helpers import against, bring_foe, make_hero, open_roll, pick
from tests.support.tv import on_tv, words


def test_a_fight_can_be_followed_on_the_tv(rydu):
    make_hero(rydu.ana)
    foe = bring_foe(rydu, "Redbriar")
    assert len(on_tv(rydu).select("#tv-foes .full")) == foe.hit_dice

    open_roll(rydu.ana, 2, 4, 6, **against(foe))
    choices = on_tv(rydu).select(".prospects li")
    told = {each.select_one(".die")["data-face"]: words(each.b) for each in choices}
    assert told == {"2": "Miss", "4": "Hit", "6": "Full hit"}

    pick(rydu.ana, 4)
    stage = words(on_tv(rydu).select_one(".turn"))
    assert "Kitsa is choosing what to keep" in stage
    assert "Kitsa loses" in stage
    assert "you " not in stage

    rydu.ana.submit("rydu.keep")
    screen = on_tv(rydu)
    foe.refresh_from_db()
    assert "Redbriar" in words(screen.select_one(".newest.roll"))
    assert len(screen.select("#tv-foes .lost")) == foe.dice_lost > 0


def test_its_map_has_only_the_rooms_that_the_players_know(rydu):
    prepare(rydu)
    assert not on_tv(rydu).select(".inked")
    rydu.gm.press("Enter Gatehouse", rolls=[])
    screen = on_tv(rydu)
    assert words(screen.h1) == "Gatehouse"
    assert [words(room) for room in screen.select(".inked .room")] == ["1 Gatehouse"]
    assert "Cloister" not in str(screen)
