import pytest
from django.conf import settings

from characters import emblems
from characters.emblems import Sort


def test_each_emblem_has_a_file_and_no_file_is_spare():
    files = (settings.ASSETS_DIR / "static/vendor/emblems").glob("*.svg")
    assert {path.stem for path in files} == set(emblems.every())


@pytest.mark.parametrize(
    ("sort", "name", "description", "wanted"),
    [
        (Sort.PERSON, "Mother Oake", "Keeps the harbour chapel.", "nun-face"),
        (Sort.PERSON, "Odile Marsh", "A smuggler. She owes us.", "bandit"),
        (Sort.PLACE, "The harbour chapel", "", "church"),
        (Sort.PLACE, "The Tower of the Wolf", "", "stone-tower"),
        (Sort.PLACE, "THE SALT BELL", "", "ringing-bell"),
        (Sort.FOE, "Cistern eels", "", "eel"),
        (Sort.FOE, "Road bandits", "", "bandit"),
        (Sort.THING, "The tide chart", "", "treasure-map"),
    ],
)
def test_an_emblem_suits_the_words(sort, name, description, wanted):
    assert emblems.fitting(sort, name, description) == wanted


@pytest.mark.parametrize("sort", Sort)
def test_names_that_suggest_nothing_get_varied_emblems_of_their_sort(sort):
    names = ["", "海", "42", *(f"Zq{letter}" for letter in "abcdefghijkl")]
    found = {emblems.every()[emblems.fitting(sort, name)] for name in names}
    assert len(found) > 1
    assert {each.group for each in found} == {sort.value[0]}


@pytest.mark.parametrize("typed", ["wolf", " WOLVES ", "wol", "a wolf's head"])
def test_search_takes_words_as_they_are_typed(typed):
    assert "wolf-head" in [each.name for each in emblems.search(typed)]
