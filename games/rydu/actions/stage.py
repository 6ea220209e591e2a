"""What happens to a foe once it is on stage."""

from functools import cached_property
from typing import Any

from django import forms

from games.rydu.actions.foes import FoeFields, entrance_card, told_apart
from games.rydu.models import Foe
from games.rydu.rules.foes import MAX_HIT_DICE
from sessions.action import Action, Who
from sessions.cards import Card
from sessions.editing import Corrects
from sessions.models import Kind
from sessions.refusals import Refusal, Stale


class AboutFoe(Action):
    who = Who.LEADERS

    @cached_property
    def foe(self) -> Foe:
        foe = self.find(Foe, "foe")
        if foe.hidden and not self.seat.is_gm:
            raise Stale("That foe is no longer here.")
        return foe


class EditFoe(AboutFoe, Corrects, FoeFields):
    slug = "rydu.edit_foe"
    template = "rydu/dialogs/edit_foe.html"

    dice_left = forms.IntegerField(label="Hit dice left", min_value=0, max_value=MAX_HIT_DICE)

    def prepare(self) -> None:
        super().prepare()
        self.heading = self.foe.name
        if self.foe.hidden:
            self.count_as_preparation()
        self.start_from(**{name: getattr(self.foe, name) for name in self.fields})

    def perform(self, **_: Any) -> None:
        foe, changed = self.foe, self.corrections()
        if not changed:
            raise Refusal("Nothing has changed.")
        hit_dice = changed.get("hit_dice", foe.hit_dice)
        left = changed.setdefault("dice_left", max(0, hit_dice - foe.dice_lost))
        if left > hit_dice:
            raise Refusal(f"It has {hit_dice} hit dice in all, so it can't have {left} left.")
        foe.set(**changed)
        card = Card(title=f"changes {foe.name}", lines=self.play.changes.told())
        self.play.log(card, Kind.NOTICE, secret=foe.hidden)


class RevealFoe(AboutFoe):
    slug = "rydu.reveal_foe"
    who = Who.GM
    undoable = False

    def perform(self) -> None:
        if not self.foe.hidden:
            raise Stale(f"{self.foe.name} is already in sight.")
        in_sight = [foe for foe in self.state.rows(Foe) if not foe.hidden]
        self.foe.set(hidden=False, name=told_apart(self.foe.name, in_sight))
        self.play.log(entrance_card(self.foe))


class HideFoe(AboutFoe):
    slug = "rydu.hide_foe"
    who = Who.GM

    def perform(self) -> None:
        self.foe.set(hidden=True)
        self.play.log(Card(title=f"hides {self.foe.name}"), Kind.NOTICE, secret=True)


class FoeSurrenders(AboutFoe):
    slug = "rydu.foe_surrenders"

    def perform(self) -> None:
        if not self.foe.is_fighting:
            raise Stale(f"{self.foe.name} isn't in the fight.")
        self.foe.set(surrendered=True)
        card = Card(title=f"has {self.foe.name} surrender")
        self.play.log(card.noting("The winner says what happens"))


class DismissFoe(AboutFoe):
    slug = "rydu.dismiss_foe"

    def prepare(self) -> None:
        super().prepare()
        if self.foe.hidden:
            self.count_as_preparation()

    def perform(self) -> None:
        self.foe.delete()
        card = Card(title=f"sends {self.foe.name} off stage")
        self.play.log(card, Kind.NOTICE, secret=self.foe.hidden)
