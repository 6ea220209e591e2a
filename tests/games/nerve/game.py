from typing import Annotated, Any

from msgspec import Meta

from characters.kinds import HeroForm, HeroKind, SheetData
from characters.models import Hero
from sessions.charts import Chart, column
from sessions.games import Game
from sessions.state import TableState
from tests.games.nerve import actions
from tests.games.nerve.models import MAX_SCORE, Run, Score


class NerveData(SheetData, frozen=True):
    points: Annotated[int, Meta(ge=0, le=MAX_SCORE)] = 0


class NerveForm(HeroForm):
    def sheet(self) -> NerveData:
        return NerveData()


class NerveHeroes(HeroKind[NerveData]):
    game = "nerve"
    title = "Nerve"
    data = NerveData
    form = NerveForm

    def roll(self, dice: Any = None) -> tuple[str, NerveData]:
        return "The Gambler", NerveData()

    def read(self, hero: Hero) -> NerveData:
        return NerveData(points=Score.objects.get(hero=hero).points)

    def write(self, hero: Hero, sheet: NerveData) -> None:
        (Score.objects.filter(hero=hero).first() or Score(hero=hero)).set(points=sheet.points)


class Nerve(Game):
    hero_kind = NerveHeroes()
    blurb = "Roll on, or bank what you have."
    roll_model = Run
    action_modules = (actions,)

    def sheet(self, state: TableState, hero: Hero) -> Score:
        return state.parts(hero, Score)[0]

    def charts(self, state: TableState) -> list[Chart]:
        return [Chart("dares", "Dares", (column(["sing", "confess"]),), for_players=True)]
