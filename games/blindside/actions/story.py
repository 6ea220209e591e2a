"""A story, from its beginning to its end."""

from functools import cached_property

from django import forms
from django.utils.text import capfirst

from characters.inputs import ProseField
from characters.models import Hero
from games.blindside import charts, fates
from games.blindside.models import Scene, Story
from games.blindside.plot import Plot
from games.blindside.rules import foresight, scenes
from games.blindside.rules.foresight import MAX_FORESIGHT
from games.blindside.rules.scenes import CLIMAX, DIRE_STRAITS, INTRO, NODES, Next
from games.blindside.sheet import Sheet
from sessions.action import Action, Who
from sessions.cards import Card
from sessions.dice import throw
from sessions.models import Kind
from sessions.refusals import Refusal, Stale


class MovesStory(Action):
    who = Who.LEADERS
    shows = "log"

    @cached_property
    def plot(self) -> Plot:
        return Plot(self.state)

    @cached_property
    def story(self) -> Story:
        story = self.plot.story
        if story is None or story.ending:
            raise Stale("No story is being played.")
        return story

    def open_scene(self, story: Story, name: str, node: int | None, **kept: str) -> None:
        dice = self.play.dice
        focus = scenes.roll_focus(name, dice)
        scene = Scene.objects.create(
            table=self.table,
            story=story,
            number=len(self.plot.scenes) + 1,
            node=node,
            focus=focus,
            location=kept.get("location") or charts.LOCATION.roll(dice),
            conflict=kept.get("conflict") or charts.CONFLICT.roll(dice),
        )
        card = Card(f"Scene {scene.number} · {focus}", f"{scene.location} · {scene.conflict}")
        told = fates.afflict(self.plot, focus.debility) if focus.debility else []
        self.play.log(card.noting(*told), Kind.SCENE)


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


class NextScene(MovesStory):
    """`to` is a node's number, "dire" or "climax". `scene` is the one that the page was in."""

    slug = "blindside.next_scene"

    to = forms.CharField(label="Next scene")
    keep_location = forms.BooleanField(required=False)
    keep_conflict = forms.BooleanField(required=False)

    def perform(self, to: str, keep_location: bool, keep_conflict: bool) -> None:
        story, scene, outlook = self.story, self.plot.scene, self.plot.outlook
        if self.number("scene") != scene.pk:
            raise Stale("The story has already moved on.")
        ways: dict[str, tuple[str, int | None]] = {str(n): (NODES[n], n) for n in outlook.nodes}
        if outlook.next is Next.DIRE_STRAITS:
            ways = {"dire": (DIRE_STRAITS, None)}
        elif outlook.next is Next.CLIMAX:
            ways = {"climax": (CLIMAX, None)}
        if to not in ways:
            raise Stale("That scene can't come next.")
        unsettled = [hero.name for hero, _ in self.plot.cast if self.is_deciding(hero)]
        warnings = [
            *["No Foresight has been spent in this scene."] * (not outlook.ready),
            *(f"{name} hasn't finished a roll." for name in unsettled),
        ]
        if warnings:
            self.caution(" ".join(warnings), "End the scene anyway")
        self.open_scene(
            story,
            *ways[to],
            location=scene.location * keep_location,
            conflict=scene.conflict * keep_conflict,
        )

    def is_deciding(self, hero: Hero) -> bool:
        return self.state.open_roll(hero) is not None or Sheet(self.state, hero).may_name_motif


class NameSurvivors(MovesStory):
    slug = "blindside.survivors"
    heading = "Who comes through?"
    intro = "A hero who doesn't survive leaves the story. If nobody does, the story ends."
    button = "End Dire Straits"

    survivors = forms.TypedMultipleChoiceField(
        label="Survivors", coerce=int, required=False, widget=forms.CheckboxSelectMultiple
    )

    def prepare(self) -> None:
        if not self.story or self.plot.outlook.next is not Next.SURVIVORS:
            raise Stale("The story isn't in Dire Straits.")
        self.offer("survivors", ((hero.pk, hero.name) for hero, _ in self.plot.cast))
        self.initial["survivors"] = [hero.pk for hero, _ in self.plot.cast]
        self.fields["survivors"].show_hidden_initial = True

    def perform(self, survivors: list[int]) -> None:
        # Someone who arrived while the form was open wasn't asked about, and lives.
        asked = self.params.getlist("initial-survivors")
        cast = [Sheet(self.state, hero) for hero, _ in self.plot.cast]
        dead = [s for s in cast if str(s.hero.pk) in asked and s.hero.pk not in survivors]
        card = Card(title="ends Dire Straits")
        for sheet in cast:
            card = card.noting(f"{sheet.hero} dies" if sheet in dead else self.survive(sheet))
        self.plot.scene.set(survivors_named=True)
        self.play.log(card)
        for sheet in dead:
            fates.leave_story(self.play, sheet)
        if dead and dead == cast:
            self.story.set(ending="Nobody survived")
            self.play.log(Card(title="The end: nobody survived"), Kind.SCENE)

    def survive(self, sheet: Sheet) -> str:
        rule = self.plot.house_rule.survivors_dice
        count = foresight.survivors_dice(rule, len(sheet.foresight), sheet.debility_names)
        sheet.gain_foresight(throw(self.play.dice, count))
        fresh = f", with fresh Foresight: {', '.join(map(str, sheet.faces))}" if count else ""
        return f"{sheet.hero} survives{fresh}"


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
