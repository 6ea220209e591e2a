"""Foes' portraits and rooms' pictures reach the players with the foe or the room, and no sooner."""

from games.rydu.models import Foe, KeptFoe
from tests.games.rydu.helpers import add_room, bring_foe, start_dungeon
from tests.support.pictures import choose_picture, shown_in, uploaded


def test_a_foe_on_stage_can_be_given_a_portrait(rydu):
    choose_picture(rydu.gm, thing=bring_foe(rydu, "Dragon").ref)
    assert len(shown_in(rydu.ana.tab(), "#stage img")) == 1


def test_a_kept_foes_portrait_is_the_gms_until_it_comes_on(rydu):
    rydu.gm.do("rydu.keep_foe", name="Old Hob", hit_dice=2)
    choose_picture(rydu.gm, thing=KeptFoe.objects.get().ref)
    kept = KeptFoe.objects.get()
    rydu.gm.do("rydu.bring_foe", kept=kept.pk, hidden=1)
    assert rydu.ana.get(kept.picture.small).status_code == 404
    rydu.gm.do("rydu.reveal_foe", foe=Foe.objects.get().pk)
    tab = rydu.ana.tab()
    assert len(shown_in(tab)) == len(shown_in(tab, "#stage img")) == 1


def test_a_prepared_rooms_picture_opens_its_scene(rydu):
    room = add_room(rydu, "Nave")
    choose_picture(rydu.gm, thing=room.ref)
    room.refresh_from_db()
    assert rydu.ana.get(room.picture.small).status_code == 404
    rydu.gm.do("rydu.go", square=room.square_key)
    assert len(shown_in(rydu.ana.tab())) == 1


def test_a_rolled_room_can_be_given_a_picture_while_the_party_is_in_it(rydu):
    choose_picture(rydu.gm, thing=start_dungeon(rydu).ref)
    assert len(shown_in(rydu.ana.tab(), ".party-room img")) == 1


def test_a_picture_given_to_an_entered_room_joins_its_heading_until_undone(rydu):
    choose_picture(rydu.gm, thing=start_dungeon(rydu).ref)
    assert len(shown_in(rydu.ana.tab(), "#log .scene img")) == 1
    assert len(shown_in(rydu.ana.tab("journal/"), "main img")) == 1
    rydu.gm.undo()
    assert not shown_in(rydu.ana.tab(), "#log img")


def test_looks_given_on_stage_go_to_the_whole_group_and_are_kept(rydu):
    rydu.gm.do("rydu.keep_foe", name="Rat", hit_dice=1)
    rydu.gm.do("rydu.bring_foe", kept=KeptFoe.objects.get().pk, count=2)
    choose_picture(rydu.gm, thing=Foe.objects.first().ref)
    rydu.gm.do("set_emblem", thing=Foe.objects.first().ref, emblem="boar")
    first, second = Foe.objects.all()
    assert first.picture and first.emblem == "boar"
    assert first.looks == second.looks == KeptFoe.objects.get().looks


def test_a_hidden_foes_portrait_stays_off_its_kin_on_stage(rydu):
    seen, lurking = bring_foe(rydu, "Dragon"), bring_foe(rydu, "Dragon", hidden=1)
    choose_picture(rydu.gm, thing=lurking.ref)
    seen.refresh_from_db()
    assert seen.picture is None


def test_undo_takes_back_the_picture_of_a_room_or_a_foe_that_was_shown_by_mistake(rydu):
    room = add_room(rydu, "Nave")
    rydu.gm.do("rydu.keep_foe", name="Old Hob", hit_dice=2)
    foe = KeptFoe.objects.get()
    for thing, action, params in (
        (room, "rydu.go", {"square": room.square_key}),
        (foe, "rydu.bring_foe", {"kept": foe.pk}),
    ):
        rydu.gm.do("set_picture", thing=thing.ref, upload=uploaded(rydu.gm))
        thing.refresh_from_db()
        rydu.gm.do(action, **params)
        assert rydu.ana.get(thing.picture.small).status_code == 200
        rydu.gm.undo(rydu.table.entries.filter(card__has_key="picture").last())
        assert rydu.ana.get(thing.picture.small).status_code == 404, thing
