"""Roll a die, then bank it or roll on. A 1 after the first die loses the lot."""

from sessions.cards import Card, Die, Tone
from sessions.hero_actions import OpensRoll, RollStep, ThrowsDice
from tests.games.nerve.models import MAX_SCORE, Run


class Start(OpensRoll):
    slug = "nerve.start"

    def perform(self, faces: str) -> None:
        (face,) = self.throw(1)
        self.begin(Run(total=face), Card(title="tests their nerve", dice=(Die(face),), open=True))


class RollOn(RollStep, ThrowsDice):
    slug = "nerve.roll_on"

    def perform(self, faces: str) -> None:
        (face,) = self.throw(1)
        self.roll.total += face
        card = self.card.but(dice=(*self.card.dice, Die(face)))
        self.show(card.but(open=False, result="Bust", tone=Tone.BAD) if face == 1 else card)


class Bank(RollStep):
    slug = "nerve.bank"

    def perform(self) -> None:
        self.sheet.set(points=min(MAX_SCORE, self.sheet.points + self.roll.total))
        self.show(self.card.but(open=False, total=self.roll.total, result="Banked", tone=Tone.GOOD))
