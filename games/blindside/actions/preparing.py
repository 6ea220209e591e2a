"""What the GM has ready for the next story."""

from typing import Any

from characters.inputs import LineField
from characters.text import LINE_LENGTH
from games.blindside.models import Premise
from games.blindside.plot import Plot
from sessions.action import Who
from sessions.cards import Card
from sessions.editing import Corrects
from sessions.models import Kind
from sessions.refusals import Refusal


class SetPremise(Corrects):
    slug = "blindside.premise"
    who = Who.GM
    is_play = False
    heading = "The Disaster and the Place"
    intro = "Only you see them until the next story begins. What you leave empty is rolled then."

    disaster = LineField(
        label="The Disaster",
        help_text="What the heroes have Seen, and what they don't know about it.",
        max_length=LINE_LENGTH,
        required=False,
    )
    place = LineField(label="The Place", max_length=LINE_LENGTH, required=False)

    def prepare(self) -> None:
        super().prepare()
        self.premise = Plot(self.state).premise or Premise(table=self.table)
        self.start_from(disaster=self.premise.disaster, place=self.premise.place)

    def perform(self, **_: Any) -> None:
        changed = self.corrections()
        if not (changed or self.premise.played):
            raise Refusal("Nothing has changed.")
        self.premise.set(hidden=True, played=False, **changed)
        if self.premise.given:
            card = Card(title="prepares a vision").noting(*self.premise.given.values())
        else:
            self.premise.delete()
            card = Card(title="leaves the vision to the dice")
        self.play.log(card, Kind.NOTICE, secret=True)
