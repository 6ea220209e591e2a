"""The base of the actions that move the story on."""

from functools import cached_property

from games.blindside import charts, fates, telling
from games.blindside.models import Scene, Story
from games.blindside.plot import Plot
from games.blindside.rules import scenes
from sessions.action import Action, Who
from sessions.cards import Card
from sessions.models import Kind
from sessions.refusals import Stale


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

    def warn(self, warnings: list[str], proceed: str) -> None:
        """All in one caution, since one press of its button answers them all."""
        if warnings:
            self.caution(" ".join(warnings), proceed)

    def open_scene(self, story: Story, name: str, node: int | None, **kept: str) -> None:
        dice, chart = self.play.dice, self.plot.chart
        focus = scenes.roll_focus(name, dice, chart)
        scene = Scene.objects.create(
            table=self.table,
            story=story,
            number=len(self.plot.scenes) + 1,
            node=node,
            focus=focus,
            location=kept.get("location") or chart(charts.LOCATION).roll(dice),
            conflict=kept.get("conflict") or chart(charts.CONFLICT).roll(dice),
        )
        card = telling.with_scene(Card(), scene)
        told = fates.afflict(self.plot, focus.debility) if focus.debility else []
        self.play.log(card.noting(*told), Kind.SCENE)
