from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sessions.parsing.notation import parse
from sessions.refusals import Refusal
from tests.support.dice import Script, Seeded
from tests.support.pages import soup


@pytest.mark.parametrize(
    ("typed", "faces", "total"),
    [
        ("2d6+1", (3, 4), 8),
        ("2D6 + 1", (3, 4), 8),
        ("2d6\xa0+\xa01", (3, 4), 8),
        ("２ｄ６＋１", (3, 4), 8),
        ("1+2d6.", (3, 4), 8),
        ("d20", (20,), 20),
        ("d%", (100,), 100),
        ("4dF", (1, 2, 3, 3), 1),
        ("4d6kh3", (1, 6, 4, 4), 14),
        ("4d6k3", (1, 6, 4, 4), 14),
        ("2d20kh", (17, 3), 17),
        ("2d20kl1", (17, 3), 3),
        ("1d8+2d6-1", (8, 1, 2), 10),
        ("d20 - d4", (10, 4), 6),
        *((f"2d6{minus}1", (3, 4), 6) for minus in ("-", "−", "–", "—", " − ")),
    ],
)
def test_dice_as_people_type_them(typed, faces, total):
    dice = Script(*faces)
    asked = parse(typed)
    assert (asked.roll(dice)[1], asked.label, dice.faces) == (total, "", [])


@pytest.mark.parametrize("between", [" ", ", ", ": ", " # ", " - ", " — ", ". "])
@pytest.mark.parametrize("label", ["to sneak past", "dodge", "damage vs 3 goblins", "Жанна"])
def test_trailing_words_are_the_label(between, label):
    asked = parse(f"2d6 +1{between}{label}")
    assert (asked.notation, asked.label) == ("2d6+1", label)


def test_a_label_may_be_in_brackets():
    assert parse("d20 (stealth)").label == "(stealth)"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("9999d6", "too many dice"),
        ("60d6+60d6", "too many dice"),
        ("0d6", "no dice"),
        ("2d", "how many sides"),
        ("2d6+1d", "how many sides"),
        ("3d6!", "Exploding"),
        ("", "which dice"),
        ("7", "“7”"),
        ("d1", "from 2 to 1000 sides"),
        ("2d6kh3", "keep 3 of 2"),
        ("2 d6", "without spaces"),
        ("2d 6", "without spaces"),
        ("2d6+STR", "“STR”"),
        ("d6+" + "9" * 5000, "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        parse(typed)


@pytest.mark.parametrize(
    "more",
    [
        *("*2", " x2", "/2", "+", "+1.5", "+1,5", " 1", " (+1)", " plus 1"),
        *(" 1d8", ", 1d8", " - d8x"),
        *(" kh1", "dl1", " r1", ">4", " drop lowest", " adv"),
    ],
)
def test_what_might_mean_another_roll_is_refused(more):
    with pytest.raises(Refusal):
        parse(f"4d6{more}")


@settings(max_examples=400)
@given(st.text() | st.text("0123456789dDkhlF%+-− !,.٣²"))
def test_any_text_is_rolled_or_refused(typed):
    with suppress(Refusal):
        asked = parse(typed)
        assert 1 <= len(asked.roll(Seeded())[0]) <= 100
        assert parse(asked.notation).terms == asked.terms


@pytest.mark.parametrize("command", ["/roll 2d6 +1 to sneak past", "/r 2D6 + 1"])
def test_a_typed_roll_shows_its_sum_to_the_table(rydu, command):
    rydu.ana.do("say", text=command, rolls=[3, 4])
    assert soup(rydu.ben.sees()).select_one("[data-total]")["data-total"] == "8"
