"""When the Disaster, the Place or a part of the scene doesn't fit."""

from functools import cached_property

from django import forms

from characters.inputs import LineField
from characters.text import LINE_LENGTH
from games.blindside import charts, fates
from games.blindside.actions.moves_story import MovesStory
from games.blindside.rules import scenes
from games.blindside.rules.scenes import Focus
from sessions.cards import Card
from sessions.refusals import Refusal, Stale

_CHARTS = {
    "disaster": charts.DISASTER,
    "place": charts.PLACE,
    "location": charts.LOCATION,
    "conflict": charts.CONFLICT,
}


class ChangePart(MovesStory):
    """Rewrites a `part` with `text`, picks its `row`, or with `reroll` rolls it again."""

    slug = "blindside.change"
    template = "blindside/dialogs/change.html"

    text = LineField(label="Or write your own", max_length=LINE_LENGTH, required=False)
    row = forms.TypedChoiceField(label="Entry", coerce=int, empty_value=None, required=False)
    reroll = forms.BooleanField(required=False)

    def prepare(self) -> None:
        self.part = str(self.params.get("part"))
        if not self.story or self.part not in (*_CHARTS, "focus"):
            raise Stale("That isn't a part of the story.")
        self.heading = f"Change the {'focus' if self.part == 'focus' else self.part.capitalize()}"
        self.offer("row", enumerate(self.entries))

    @cached_property
    def entries(self) -> tuple[str, ...]:
        if self.part == "focus":
            return tuple(charts.FOCUS[self.plot.scene.name]["entries"])
        return _CHARTS[self.part].texts

    def perform(self, text: str, row: int | None, reroll: bool) -> None:
        if not (text or reroll or row is not None):
            raise Refusal("Roll it again, pick an entry, or write your own.")
        told = []
        if self.part == "focus":
            told = self.change_focus(text, row, reroll)
        else:
            if row is not None:
                text = self.entries[row]
            holder = self.story if self.part in ("disaster", "place") else self.plot.scene
            holder.set(**{self.part: _CHARTS[self.part].roll(self.play.dice) if reroll else text})
        changes = [line for line in self.play.changes.told() if "Debility" not in line[:8]]
        card = Card(title="changes the story").noting(*changes or ["It comes out the same"])
        self.play.log(card.noting(*told))

    def change_focus(self, text: str, row: int | None, reroll: bool) -> list[str]:
        scene, dice = self.plot.scene, self.play.dice
        old = scene.focus
        if reroll:
            new = scenes.roll_focus(scene.name, dice)
        elif row is not None:
            new = scenes.focus_from(scene.name, self.entries[row], dice)
        else:
            new = Focus((scene.name,), text, old.debility)
        scene.set(focus=new)
        if new.debility == old.debility:
            return []
        fates.relieve(self.plot, old.debility)
        return fates.afflict(self.plot, new.debility)
