"""Rydu's foes, genre and house rules, read from an adventure and written back."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rydu.charts import Beast
from games.rydu.file_parts import FoesPart, HousePart, _written
from games.rydu.models import Foe
from sessions.models import Item, Source
from sessions.refusals import Refusal
from tests.games.rydu.helpers import bring_foe


def read(text, name="Ringer", source=None):
    source = source or Source()
    source.items = [Item(name, text, 12, 13)]
    return FoesPart().read(source)[0]


@pytest.mark.parametrize(
    "text",
    [
        "3 hit dice, 2 damage\nHorde, Undead\nInstinct: to ring\n- Pull\n- Rise again",
        "**3 HD**, 2 dmg · Horde, Undead\n\n**Instinct:** to ring\n\n* Pull\n* Rise\n  again",
        "Hit dice: 3\nDamage: 2\nTags: Horde, Undead\n_Instinct_: to ring\nMoves: Pull; Rise again",
        "- HD 3, damage 2\n- Tags: Horde, Undead\n- Instinct: to ring\n1. Pull\n2. Rise again",
    ],
)
def test_our_stat_line_is_read_as_people_write_it(text):
    assert read(text) == Beast("Ringer", 3, 2, "Horde, Undead", "", "to ring", "Pull\nRise again")


def test_a_dungeon_world_monster_is_converted_and_loses_no_word():
    text = (
        "Solitary, Undead\nBell hammer (d10+2 damage) 16 HP 1 Armor\nClose, Forceful\n"
        "Special Qualities: Hollow\nHe was walled up alive. Instinct: To be heard\n• Name a sin"
    )
    foe = read(text)
    assert (foe.hit_dice, foe.damage, foe.tags) == (3, 2, "Solitary, Undead, Close, Forceful")
    assert (foe.instinct, foe.moves) == ("To be heard", "Name a sin")
    kept = " ".join(map(str, foe))
    assert set(re.findall(r"\w+", text)) - set(re.findall(r"\w+", kept)) == {"Instinct"}


def test_a_monsters_stat_line_may_be_a_bullet():
    foe = read("- Claw (d8 damage) 12 HP\n- Pounce")
    assert (foe.hit_dice, foe.moves) == (2, "Pounce")


def test_a_secret_gives_no_figure_and_no_move():
    secret = "> [!secret]\n- 6 hit dice at night\nInstinct: to betray"
    foe = read(f"2 hit dice\n\n{secret}")
    assert foe == Beast("Ringer", 2, 1, "", secret, "", "")


def test_a_foe_with_no_figures_takes_the_bestiarys_or_is_remarked_on():
    source = Source()
    assert read("Asleep on the roof.", "dragon", source).hit_dice == 4
    assert not source.remarks
    assert read("Asleep on the roof.", source=source).hit_dice == 1
    assert source.remarks[0].startswith("Line 12, “Ringer”: It has no hit dice")


@pytest.mark.parametrize("text", ["9 hit dice", "0 hit dice", "2 hit dice, 40 damage"])
def test_figures_out_of_bounds_are_refused_by_name_and_line(text):
    with pytest.raises(Refusal, match=r"Line 12, “Ringer”: A foe .* 1 to \d+ .*, not \d+"):
        read(text)


LOOKALIKES = [
    *("Plain words.", "- a bullet", "Instinct: none", "5 hit dice", "Tags: x", "Horde, Small"),
    *("About:", "Claw (d8 damage) 6 HP", "> [!secret]\n> Hush", "Moves:"),
]


@given(
    about=st.lists(st.sampled_from(LOOKALIKES), max_size=4),
    moves=st.lists(st.sampled_from(["Bite", "Deal 2 damage", "Instinct: flee", "Tags: none"])),
    instinct=st.sampled_from(["", "to eat", "to regrow 2 hit dice"]),
)
def test_a_foe_that_is_written_reads_back_the_same(about, moves, instinct):
    beast = Beast("Ringer", 3, 2, "small, 2 heads", "\n\n".join(about), instinct, "\n".join(moves))
    assert read(_written(beast)) == beast


def test_what_is_saved_is_whole_and_holds_each_kind_once(rydu):
    rydu.gm.do("rydu.make_foe", name="Ogre", hit_dice=4, count=2, keep=1)
    rydu.gm.do("rydu.make_foe", name="Eel", hit_dice=2, count=2, hidden=1)
    bring_foe(rydu, "Dragon")
    Foe.objects.update(dice_left=0)
    assert [(item.name, item.text) for item in FoesPart().write(rydu.state).items] == [
        ("Ogre", "4 hit dice, 2 damage"),
        ("Eel", "2 hit dice, 1 damage"),
    ]


def house(**settings):
    items = {key.replace("_", " "): Item(key, text, 3) for key, text in settings.items()}
    source = Source(settings=items)
    return HousePart().read(source), source


@pytest.mark.parametrize("genre", ["Sci-fi", "science fiction", "science_fiction"])
def test_a_genre_is_known_by_its_usual_names(genre):
    assert house(genre=genre)[0] == {"genre": "science_fiction"}


def test_an_unknown_genre_is_remarked_on_and_kept():
    found, source = house(genre="western")
    assert not found and source.remarks and source.plain_notes[0].text == "western"


def test_a_house_number_out_of_bounds_is_refused():
    with pytest.raises(Refusal, match=r"Line 3.*from 1 to 30"):
        house(luck_to_advance="0")
