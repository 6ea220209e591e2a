"""Putting a run of accents in order takes time by the square of its length."""

import json
import unicodedata

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st

from characters import hero_files, text
from characters.inputs import LineField, ProseField
from characters.web.account_forms import PasswordField, UsernameField

MARKS = "a" + "\u0301\u0316" * 20_000


@pytest.fixture
def normalised(monkeypatch):
    """The length of each text that is normalised."""
    lengths, real = [0], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, part: lengths.append(len(part)) or real(form, part)
    )
    return lengths


@pytest.mark.parametrize("field", [LineField, ProseField, UsernameField, PasswordField])
def test_a_field_refuses_a_flood_before_it_normalises(field, normalised):
    with pytest.raises(ValidationError, match="at most"):
        field().clean(MARKS)
    assert max(normalised) == 0


def test_a_hero_file_does_too(normalised):
    file = {"format": "tableside-hero", "version": 1, "game": "rydu", "name": MARKS, "sheet": {}}
    with pytest.raises(hero_files.BadFile, match="`name`"):
        hero_files.read(json.dumps(file).encode())
    assert sum(normalised) < 100


@pytest.mark.parametrize("flood", [MARKS, "\u0f73" * 20_000], ids=["accents", "Tibetan"])
def test_a_long_text_that_fits_is_normalised_a_little_at_a_time(flood, normalised):
    assert len(ProseField(max_length=50_000).clean(flood)) >= 40_000
    assert max(normalised) < 200


def test_padding_and_loose_accents_do_not_count_against_a_name():
    assert LineField().clean(" " * 500 + "e\u0302\u0301" * 60 + "\u200b" * 500) == "ế" * 60


WORDS = ["e\u0316\u0301", "\u1112\u1161\u11ab", "か\u3099", "ｶﾞ", "ㄱㅏ", "\u0b95\u0bc6\u0bbe", "x"]


@given(st.lists(st.sampled_from(WORDS), min_size=80, max_size=200).map("".join))
def test_normalising_in_pieces_changes_nothing_in_real_writing(written):
    for form in ("NFC", "NFKC"):
        assert text.normalized(form, written) == unicodedata.normalize(form, written)
