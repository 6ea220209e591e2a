from collections.abc import Iterable
from functools import partial
from typing import Any

from django.http import QueryDict

from characters.models import Hero
from games.blindside import actions, charts, turn
from games.blindside.heroes import BlindsideHeroes
from games.blindside.models import Part, Roll, Scene, Story
from games.blindside.panels import Guide, Reminder, SceneMap, Vision
from games.blindside.plot import Plot
from games.blindside.rules.scenes import focus_from
from games.blindside.sheet import Sheet
from sessions.charts import Chart, column
from sessions.dice import Dice
from sessions.games import Command, Game
from sessions.play import Play
from sessions.state import TableState


def _told_in_full(name: str, entry: str, dice: Dice) -> str:
    return str(focus_from(name, entry, dice))


_CHARTS = (
    *(charts.DRAMATIC_MOVE, charts.ACTOR_MOVE, charts.DURESS, charts.COMPLICATION),
    *(charts.LOCATION, charts.CONFLICT, charts.DISASTER, charts.PLACE),
    *(charts.DEBILITY, charts.TRAIT, charts.ACT),
    *(
        Chart(
            f"focus-{name.split()[0].lower()}",
            f"{name} focus",
            (column(focus["entries"]),),
            finish=partial(_told_in_full, name),
        )
        for name, focus in charts.FOCUS.items()
    ),
)


class Blindside(Game):
    hero_kind = BlindsideHeroes()
    blurb = (
        "One tense story, alone or with a few friends. You have Seen a disaster coming, and "
        "hold six dice already rolled. Spend them to change fate, but don't run out."
    )
    roll_model = Roll
    action_modules = actions.MODULES
    world_panels = (Vision(), SceneMap())
    top_panels = (Reminder(),)
    dock_panels = (Guide(),)
    hero_watches = (Story, Scene)
    commands = {
        "ask": Command("blindside.oracle", "question", "`/ask is she armed?` asks the oracle")
    }
    message_hint = "Speak, or /ask the oracle"

    def sheet(self, state: TableState, hero: Hero) -> Sheet:
        return Sheet(state, hero)

    def turn(self, state: TableState, hero: Hero, draft: QueryDict) -> dict[str, Any]:
        return turn.context(Sheet(state, hero), draft)

    def charts(self, state: TableState) -> Iterable[Chart]:
        return _CHARTS

    def hero_seated(self, play: Play, hero: Hero) -> None:
        plot = Plot(play.state)
        if plot.story and plot.is_running and not plot.part_of(hero):
            play.remarks += Sheet(play.state, hero).enter(plot.story, play.dice)

    def hero_replaced(self, play: Play, old: Hero, new: Hero) -> None:
        if part := Plot(play.state).part_of(old):
            Part.objects.create(**part.values() | {"id": None, "hero_id": new.pk})
        used = (motif.used_in for motif in Sheet(play.state, old).motifs)
        for motif, scene in zip(Sheet(play.state, new).motifs, used, strict=True):
            motif.set(used_in=scene)
