import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rydu.rules.monsters import Monster, read_monster
from tests.support.pages import soup, words

BLOCK = """\
Bog Lurker\tSolitary, Large
Drag under (b[2d10]+2 damage, 1 piercing)\t16 HP\t1 Armor
Close, Reach
Special Qualities: Amphibious
It was a log until it wasn't. Instinct: To drown
• Pull someone beneath the water
• Lie perfectly still"""
LURKER = Monster(
    name="Bog Lurker",
    hit_dice=3,
    damage=2,
    tags="solitary, large, close, reach, amphibious",
    about="It was a log until it wasn't.",
    instinct="to drown",
    moves="Pull someone beneath the water\nLie perfectly still",
)


@pytest.mark.parametrize(
    ("clean", "copied"),
    [
        *(("\t", tab) for tab in ("\t", " ", "    ", "\n", "\xa0", "\u2003", "")),
        *(("\n", end) for end in ("\r\n", "\r", "\n\n", " \n ", " ", "\u2028")),
        *(("• ", dot) for dot in ("", "- ", "* ", "– ", "●", "\uf0b7\t", "•\n", "    ")),
        ("Bog Lurker\t", "## Bog Lurker\n"),
        ("Bog Lurker\tSolitary, Large", "**Bog Lurker** *Solitary, Large*"),
        ("Bog Lurker\tSolitary, Large", "Bog Lurker (Solitary, Large)"),
        ("Instinct:", "\n_Instinct_:"),
        ("Instinct: ", "\nInstinct\n"),
        ("Instinct: To ", "Instinct: To\n"),
        ("drown\n", "drown.\nMoves:\n"),
        ("beneath the", "be-\nneath\nthe"),
        ("damage", "dam\xadage"),
        ("+2 damage", " + 2\ndamage"),
        ("\t16 HP\t1 Armor\n", "; 16 HP; 1 Armor; "),
    ],
)
def test_a_block_reads_the_same_however_it_was_copied(clean, copied):
    assert read_monster(BLOCK.replace(clean, copied)) == LURKER


@pytest.mark.parametrize("width", range(16, 70, 3))
def test_a_narrow_column_keeps_the_figures(width):
    lines = (textwrap.fill(line, width) for line in BLOCK.replace("\t", " ").splitlines())
    assert read_monster("\n".join(lines))[:3] == ("Bog Lurker", 3, 2)


@pytest.mark.parametrize(
    ("line", "hit_dice", "damage"),
    [
        pytest.param("Bite (b[2d12]+5 damage) 16 HP", 3, 3, id="R13 large"),
        pytest.param("Spear (d6 damage) 3 HP", 1, 1, id="R13 small"),
        ("Nip (w[2d6] damage) 3 HP 0 Armor", 1, 1),
        ("Chill (d10 damage ignores armor) 9 HP", 2, 2),
        ("Peck (d4-1 damage) 6 HP", 1, 1),
        ("Peck (d10−2 damage) 8 HP", 1, 1),
        ("Maul (d12+9 damage 4 piercing) 99 HP 5 Armor", 6, 4),
        ("Maul (B[2D12+3] damage) 15HP", 3, 3),
        ("Maul (b(2d8) damage) 14 hit points", 2, 1),
        ("Maul (w [2d12] - 4 damage) 21 hp", 4, 1),
        ("Maul (2d8 damage) 12 HP", 2, 3),
        ("Maul (1d8+1d6+1 damage) 12 HP", 2, 3),
        ("Maul (d8+1 piercing) 12 HP", 2, 1),
        ("Maul (d10, messy) 12 HP", 2, 2),
        ("Maul (d10 fire damage) 12 HP", 2, 2),
        ("Maul (d10 damage + poison) 12 HP", 2, 2),
        ("Maul d10+5 dmg, 1 Armor 12 HP", 2, 3),
        ("Nip (1 damage) 1 HP", 1, 1),
        ("HP: 18 Armor: 1 Damage: d12", 3, 2),
        ("HP 18 Armor 1 Damage d12", 3, 2),
        ("Armor 1 HP 18 Damage d12", 3, 2),
        ("Damage d8+2 HP 18", 3, 2),
        ("Maul (d10 damage)", None, 2),
        ("12 HP 1 Armor", 2, None),
        ("Maul (d6×3 damage) 2d8 HP", None, None),
        ("Maul (3*d6 damage) 10-20 HP", None, None),
        ("Its touch heals 12 HP, and its bite deals d10 damage.", None, None),
        ("Instinct: To mend\n• Heal 12 HP\n• Burn (d10 damage)", None, None),
    ],
)
def test_figures_are_converted_or_left_to_be_asked_for(line, hit_dice, damage):
    assert read_monster(f"Thing\tGroup\n{line}")[:3] == ("Thing", hit_dice, damage)


@pytest.mark.parametrize("gap", ["\t", "\n", " "])
def test_a_name_may_end_in_a_tag(gap):
    assert read_monster(f"Rat Horde{gap}Horde, Tiny\nGnaw (d4 damage) 3 HP").name == "Rat Horde"


def test_tags_of_the_gms_own_are_kept():
    assert read_monster("Wisp\nGroup, Eerie, Tiny\n3 HP").tags == "group, eerie, tiny"


def test_a_description_may_speak_of_armor_and_instinct():
    about = "It has an instinct to rust armor."
    monster = read_monster(f"Mite\tHorde\n{about} Instinct: To feed")
    assert (monster.about, monster.instinct) == (about, "to feed")


PIECES = [
    *"()[]+-•*\n\t ,.:",
    *["b", "w", "d", "6", "99", "HP", "damage", "Armor", "Group", "Instinct:", "To", "Special"],
]


@settings(max_examples=400)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gives_figures_in_bounds_or_none(pasted):
    monster = read_monster(pasted)
    assert monster.hit_dice in (None, *range(1, 7))
    assert monster.damage in (None, *range(1, 21))


def test_converting_shows_the_figures(rydu):
    page = rydu.gm.sees("ask/rydu.make_foe", monster=BLOCK)
    assert "Bog Lurker has 3 hit dice, 2 damage" in words(page)


def test_with_no_stat_line_the_form_opens_with_the_rest_and_asks(rydu):
    page = rydu.gm.sees("ask/rydu.make_foe", monster="Pedlar\nInstinct: To haggle")
    values = {field["name"]: field.get("value") for field in soup(page).select("input")}
    assert (values["name"], values["hit_dice"], values["damage"]) == ("Pedlar", None, None)
    assert "no HP or damage" in words(page)
