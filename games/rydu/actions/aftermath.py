"""The follow-ups that a finished roll offers."""

from django import forms

from games.rydu.charts import INSPIRATION
from games.rydu.rules.growth import Knack
from games.rydu.sheet import Sheet
from sessions.dice import draw
from sessions.hero_actions import HeroAction
from sessions.refusals import Refusal


class RollBonus(HeroAction):
    slug = "rydu.bonus"
    sheet: Sheet

    def perform(self) -> None:
        self.take_offer()
        bonus = draw(self.play.dice, INSPIRATION["bonus"])
        told, vitals = bonus or "none this time", self.sheet.vitals
        if bonus == "+1 Luck":
            (told,) = self.sheet.earn(1)
        elif bonus:
            held = bonus.split()[-1].lower()
            told += ", which this hero already holds" * getattr(vitals, held)
            vitals.set(**{held: True})
        self.play.amend(self.entry, self.entry.card.noting(f"Bonus: {told}"))


class AboutTrouble(HeroAction):
    sheet: Sheet

    column = forms.ChoiceField(choices=[("problem", ""), ("complication", "")])


class Inspire(AboutTrouble):
    slug = "rydu.inspire"

    def perform(self, column: str) -> None:
        self.take_offer()
        card = self.entry.card
        word = draw(self.play.dice, INSPIRATION[column])
        self.play.amend(self.entry, card.but(gloss=f"{card.gloss}: {word}"))


class CancelWithReflexes(AboutTrouble):
    slug = "rydu.cancel"

    def perform(self, column: str) -> None:
        self.take_offer()
        if Knack.REFLEXES not in self.sheet.knacks:
            raise Refusal(f"{self.hero} doesn't have Reflexes.")
        self.sheet.spend(1)
        card = self.entry.card.but(gloss=f"with no {column}", offers=())
        self.play.amend(self.entry, card.noting(f"Reflexes cancels the {column}, for 1 Luck"))
