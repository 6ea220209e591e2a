"""How Blindside's results are put to the players."""

from collections.abc import Collection

from django.utils.text import capfirst

from games.blindside.models import Roll
from games.blindside.rules import foresight
from games.blindside.rules.rolling import Outcome
from sessions.cards import Card, Die, Tone

BANDS = {
    Outcome.MISS: ("6 or less:", Tone.BAD),
    Outcome.MIXED: ("7–9:", Tone.MIXED),
    Outcome.SUCCESS: ("10+:", Tone.GOOD),
}
TONES = {outcome: tone for outcome, (_, tone) in BANDS.items()}
SHORT_POOL = "under 2 dice, so rolled as 2"


def with_dice(card: Card, roll: Roll, picked: Collection[int] = ()) -> Card:
    dice = (
        Die(die.face, look="foresight" if die.foreseen else "", picked=place in picked)
        for place, die in enumerate(roll.dice)
    )
    return card.but(dice=tuple(dice))


def with_answer(card: Card, face: int, look: str = "") -> Card:
    tone = Tone.GOOD if face >= 5 else Tone.MIXED if face >= 3 else Tone.BAD
    return card.but(dice=(Die(face, look=look),), result=foresight.oracle(face), tone=tone)


def sentence(words: str) -> str:
    """With a capital and a full stop, unless a table's own entry brought its own ending."""
    return capfirst(words) + ("" if words.endswith((".", "!", "?", "…", "”")) else ".")


def uncapped(words: str) -> str:
    return words[:1].lower() + words[1:]
