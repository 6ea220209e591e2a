import pytest

from sessions.dice import SystemDice, read_faces
from sessions.refusals import Refusal


@pytest.mark.parametrize("typed", ["2 4 6", "2,4,6", "246", " 2, 4 , 6 ", "２４６", "2\u00a04-6"])
def test_real_dice_as_people_type_them(typed):
    assert read_faces(typed, 3) == (2, 4, 6)


@pytest.mark.parametrize(
    ("typed", "cause"), [("2 4", "takes 3 dice, and you typed 2"), ("2 4 7", "“7”"), ("two", "“t”")]
)
def test_wrong_faces_are_refused_with_the_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_faces(typed, 3)


def test_the_systems_dice_show_every_face_and_no_other():
    assert {SystemDice().roll() for _ in range(1000)} == {1, 2, 3, 4, 5, 6}
