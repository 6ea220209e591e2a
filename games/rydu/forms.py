from typing import Any

from django import forms

from characters.inputs import LineField
from characters.kinds import HeroForm
from games.rydu import charts
from games.rydu.sheet_data import RyduData, newcomer

_BROAD = tuple(trait for genre in charts.TRAITS.values() for trait in genre["broad"])
NARROW = tuple(trait for genre in charts.TRAITS.values() for trait in genre["narrow"])


class NewHeroForm(HeroForm):
    main_trait = LineField(label="What they do most (2 dice)", suggestions=_BROAD)
    second_trait = LineField(label="A second Trait (1 die)", suggestions=NARROW)
    third_trait = LineField(label="A third Trait (1 die)", suggestions=NARROW)
    quirk = LineField(
        label="A Quirk, if you want one",
        help_text="It can help a roll, or hinder one.",
        suggestions=tuple(charts.QUIRKS),
        required=False,
    )

    @property
    def genres(self) -> list[dict[str, Any]]:
        return [
            {
                "title": genre.replace("_", " ").capitalize(),
                "names": charts.first_names(genre)[::3],
                **traits,
            }
            for genre, traits in charts.TRAITS.items()
        ]

    def _traits(self) -> list[str]:
        names = ("main_trait", "second_trait", "third_trait")
        return [self.cleaned_data[name] for name in names if name in self.cleaned_data]

    def clean(self) -> None:
        if len({trait.casefold() for trait in self._traits()}) < len(self._traits()):
            raise forms.ValidationError("A hero needs three different Traits.")

    def sheet(self) -> RyduData:
        main, *others = self._traits()
        return newcomer(main, others, self.cleaned_data["quirk"])
