from typing import Any

from django import forms

from characters.inputs import LineField, Suggesting
from characters.kinds import HeroForm
from characters.text import LINE_LENGTH
from games.blindside import charts
from games.blindside.models import HouseRule
from games.blindside.rules import stats
from games.blindside.rules.foresight import MAX_FORESIGHT
from games.blindside.rules.scenes import Lists
from games.blindside.sheet_data import BlindsideData, StatsData, at_five
from sessions.dice import Dice, SystemDice, throw
from sessions.refusals import Refusal

_TRAIT_FIELDS = ("first_trait", "second_trait", "third_trait")


def newcomer(
    values: stats.Stats,
    traits: list[str],
    act: str,
    dice: Dice,
    lists: Lists = charts.as_published,
    foresight: int = MAX_FORESIGHT,
) -> BlindsideData:
    """A new hero. Whatever Traits or act weren't chosen are rolled."""
    traits = list(traits)
    for _ in _TRAIT_FIELDS[len(traits) :]:
        traits.append(charts.roll_unlike(lists(charts.TRAIT), dice, traits))
    return BlindsideData(
        stats=StatsData(**{stat.lower(): value for stat, value in values.items()}),
        traits=tuple(dict.fromkeys(traits)),
        foresight_act=act or lists(charts.ACT).roll(dice),
        foresight=tuple(sorted(throw(dice, foresight), reverse=True)),
        debilities_owed=tuple(map(at_five, stats.temporary_traits(values))),
    )


def roll_newcomer(dice: Dice, rule: HouseRule, lists: Lists) -> tuple[str, BlindsideData]:
    name = " ".join(lists(half).roll(dice) for half in (charts.FIRST_NAME, charts.LAST_NAME))
    values = stats.roll_division(dice, rule.starting_points)
    return name, newcomer(values, [], "", dice, lists, rule.starting_foresight)


def _stat(label: str) -> forms.Field:
    return forms.IntegerField(label=label, min_value=0, max_value=stats.MAX_STAT, required=False)


class StatFields(forms.Form):
    action = _stat("Action")
    thought = _stat("Thought")
    genuine = _stat("Genuine")
    cynical = _stat("Cynical")
    inventive = _stat("Inventive")
    savvy = _stat("Savvy")

    @property
    def stat_fields(self) -> list[forms.BoundField]:
        return [self[stat.lower()] for stat in stats.NAMES]

    @property
    def stats(self) -> dict[str, int]:
        return {stat: self.cleaned_data.get(stat.lower()) or 0 for stat in stats.NAMES}


def _trait(label: str) -> forms.Field:
    return LineField(label=label, required=False)


class NewHeroForm(HeroForm, StatFields):
    first_trait = _trait("First Trait")
    second_trait = _trait("Second Trait")
    third_trait = _trait("Third Trait")
    foresight_act = LineField(
        label="You regain Foresight when you…", max_length=LINE_LENGTH, required=False
    )

    trait_ideas = charts.TRAIT.texts
    act_ideas = charts.ACT.texts

    def __init__(
        self,
        *args: Any,
        rule: HouseRule | None = None,
        lists: Lists = charts.as_published,
        **options: Any,
    ) -> None:
        """At a table, it is given that table's house rule and lists."""
        super().__init__(*args, **options)
        self.rule, self.lists = rule or HouseRule(), lists
        self.trait_ideas = charts.ideas(lists(charts.TRAIT))
        self.act_ideas = charts.ideas(lists(charts.ACT))
        self.fields["foresight_act"].widget = Suggesting(self.act_ideas)
        for name in _TRAIT_FIELDS:
            self.fields[name].widget = Suggesting(self.trait_ideas)

    def _traits(self) -> list[str]:
        return [trait for name in _TRAIT_FIELDS if (trait := self.cleaned_data.get(name))]

    def clean(self) -> Any:
        if self.errors:
            return
        try:
            stats.require_division(self.stats, self.rule.starting_points)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
        if len({trait.casefold() for trait in self._traits()}) < len(self._traits()):
            raise forms.ValidationError("A hero needs three different Traits.")

    def sheet(self) -> BlindsideData:
        act = self.cleaned_data["foresight_act"]
        held = self.rule.starting_foresight
        return newcomer(self.stats, self._traits(), act, SystemDice(), self.lists, held)
