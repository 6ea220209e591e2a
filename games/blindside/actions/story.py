"""A story's beginning and end, and the house rule that it is played by."""

from django import forms
from django.utils.text import capfirst

from characters.inputs import ProseField
from games.blindside import charts
from games.blindside.actions.moves_story import MovesStory
from games.blindside.models import Story
from games.blindside.rules.foresight import MAX_FORESIGHT
from games.blindside.rules.scenes import INTRO, NODES, Next
from games.blindside.sheet import Sheet
from sessions.cards import Card
from sessions.models import Kind
from sessions.refusals import Refusal, Stale


class Begin(MovesStory):
    slug = "blindside.begin"

    def perform(self) -> None:
        if self.plot.is_running:
            raise Stale("The story has already begun.")
        if self.plot.story:
            self.plot.story.delete()
        dice = self.play.dice
        disaster, place = charts.DISASTER.roll(dice), charts.PLACE.roll(dice)
        story = Story.objects.create(table=self.table, disaster=disaster, place=place)
        vision = f"{capfirst(disaster)}. {capfirst(place)}."
        card = Card(title="begins a story, with a vision", text=vision)
        for hero in self.state.heroes:
            card = card.noting(*Sheet(self.state, hero).enter(story, dice))
        self.play.log(card)
        self.open_scene(story, NODES[INTRO], INTRO)


_ENDINGS = {"averted": "The Disaster was averted", "struck": "The Disaster came to pass"}


class End(MovesStory):
    slug = "blindside.end"
    heading = "End the story"
    button = "The end"

    ending = forms.ChoiceField(
        label="How did it go?", choices=list(_ENDINGS.items()), widget=forms.RadioSelect
    )
    epilogue = ProseField(label="An epilogue, if you like", required=False)

    def perform(self, ending: str, epilogue: str) -> None:
        story = self.story
        if self.plot.outlook.next is not Next.ENDING:
            self.caution("The story hasn't reached its Climax.", "End it anyway")
        card = Card(title=f"The end: {_ENDINGS[ending][0].lower()}{_ENDINGS[ending][1:]}")
        self.play.log(card.but(text=epilogue), Kind.SCENE)
        story.set(ending=_ENDINGS[ending])


class SetHouseRule(MovesStory):
    slug = "blindside.house_rule"
    is_play = False
    heading = "House rule"
    intro = "By the rules, surviving Dire Straits gives no Foresight back. You can be kinder."
    shows = ""

    dice = forms.IntegerField(
        label="Fresh dice for each survivor who has none and isn't Blocked",
        min_value=0,
        max_value=MAX_FORESIGHT,
    )

    def prepare(self) -> None:
        self.initial["dice"] = self.plot.house_rule.survivors_dice

    def perform(self, dice: int) -> None:
        if dice == self.initial["dice"]:
            raise Refusal("Nothing has changed.")
        self.plot.house_rule.set(survivors_dice=dice)
        told = f"Fresh Foresight for survivors: {self.initial['dice']} → {dice}"
        self.play.log(Card(title="sets the house rule").noting(told), Kind.NOTICE)
