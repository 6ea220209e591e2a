"""The GM's hand in other people's rolls."""

from characters.inputs import LineField
from characters.text import LINE_LENGTH
from sessions.action import Action, Who
from sessions.cards import Card
from sessions.hero_actions import AboutHero, HeroAction, RollStep
from sessions.models import Kind
from sessions.refusals import Stale


class VoidRoll(RollStep):
    slug = "void_roll"
    who = Who.LEADERS

    def perform(self) -> None:
        self.play.remarks.append(f"Voided by {self.seat}")
        self.play.void_roll(self.roll)


class CallForRoll(AboutHero, Action):
    slug = "call_roll"
    who = Who.LEADERS
    button = "Call for it"

    reason = LineField(label="What for", max_length=LINE_LENGTH - 20, required=False)

    def prepare(self) -> None:
        super().prepare()
        self.heading = f"Call for a roll from {self.hero}"

    def perform(self, reason: str) -> None:
        self.hero.seating.set(call=reason or "Make a roll.")
        self.play.log(Card(title=f"calls for a roll from {self.hero}", detail=reason), Kind.NOTICE)


class DismissCall(HeroAction):
    slug = "dismiss_call"
    is_play = False

    def perform(self) -> None:
        if not self.hero.seating.call:
            raise Stale("Nobody is calling for a roll.")
        self.hero.seating.set(call="")
        self.log(Card(title="won't roll just now"), Kind.NOTICE)
