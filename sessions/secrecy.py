"""What the GM keeps from the others: single entries, and work on hidden things."""

from functools import cached_property
from typing import ClassVar

from django import forms
from django.core.exceptions import ValidationError

from sessions.action import Action, Dialog
from sessions.cards import Card
from sessions.models import Entry, Hideable, Kind
from sessions.refusals import Stale


class MayBeSecret(Action):
    """An action whose entry the GM can keep from the others. Pass `secret` on to `play.log`."""

    secret = forms.BooleanField(label="In secret", required=False)

    def prepare(self) -> None:
        super().prepare()
        self.fields["secret"] = self.fields.pop("secret")  # last in the form
        if not self.seat.is_gm:
            self.fields["secret"].widget = forms.HiddenInput()

    def clean_secret(self) -> bool:
        if self.cleaned_data["secret"]:
            if not self.seat.is_gm:
                raise ValidationError("Only the GM can do that.")
            self.count_as_preparation()
        return self.cleaned_data["secret"]


class AboutThing(Dialog):
    """Its param `thing` names any prepared thing, as "note:12"."""

    @cached_property
    def thing(self) -> Hideable:
        return self.find_thing()

    def find_thing(self) -> Hideable:
        """An action on one kind returns `self.find(Clock, "clock")` instead."""
        thing = self.state.thing(str(self.params.get("thing", "")), self.seat)
        if thing is None:
            raise Stale("That is no longer here.")
        return thing


class OnThing(AboutThing, Action):
    """Work on a hidden thing starts no session, and only the GM is told of it."""

    reveals: ClassVar[bool] = False  # it is play, even on a hidden thing

    def prepare(self) -> None:
        super().prepare()
        if self.thing.hidden and not self.reveals:
            self.count_as_preparation()

    def tell(self, card: Card, kind: Kind = Kind.NOTICE) -> Entry:
        return self.play.log(card, kind, secret=self.thing.hidden)


class Prepares(Action):
    """Makes a thing. The GM's form starts it hidden, with a tick to show it.

    That form sends `prep`. A program that doesn't, and anyone but the GM, makes a shown thing.
    Both fields reach `perform`, which wants only `self.starts_hidden`.
    """

    prep = forms.BooleanField(widget=forms.HiddenInput, required=False, initial=True)
    show = forms.BooleanField(label="Show it to the players now", required=False)

    def prepare(self) -> None:
        super().prepare()
        self.fields["show"] = self.fields.pop("show")  # last in the form
        if not self.seat.is_gm:
            del self.fields["prep"], self.fields["show"]

    def clean(self) -> None:
        if self.starts_hidden:
            self.count_as_preparation()

    @property
    def starts_hidden(self) -> bool:
        return bool(self.cleaned_data.get("prep")) and not self.cleaned_data.get("show")
