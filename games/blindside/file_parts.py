"""Blindside's Disaster, Place and house rules, in an adventure file's front matter."""

from characters.text import LINE_LENGTH, counted, tidy_line
from games.blindside.models import HouseRule, Premise
from games.blindside.plot import Plot
from games.blindside.rules.foresight import MAX_FORESIGHT
from games.blindside.rules.stats import MOST_POINTS
from sessions.models import AdventurePart, Note, Source, Written
from sessions.play import Play
from sessions.state import TableState


class PremisePart(AdventurePart[dict[str, str]]):
    keys = ("disaster", "place")

    def read(self, source: Source) -> dict[str, str]:
        given: dict[str, str] = {}
        for key, item in source.settings.items():
            if len(words := tidy_line(item.text)) > LINE_LENGTH:
                raise item.refusal(f"It has {len(words)} characters, and {LINE_LENGTH} will fit.")
            given |= {key: words} if words else {}
        return given

    def describe(self, value: dict[str, str]) -> list[str]:
        return [f"the {key.capitalize()}" for key in self.keys if key in value]

    def add(self, play: Play, value: dict[str, str], *, new_table: bool) -> None:
        premise = Plot(play.state).premise or Premise(table=play.table)
        if value and (premise.played or not premise.given):
            premise.set(hidden=True, played=False, **dict.fromkeys(self.keys, "") | value)
        elif value and value != premise.given:
            # The table's own is still to be played, and comes first.
            text = "\n\n".join(f"The {key.capitalize()}: {words}" for key, words in value.items())
            Note.objects.create(
                table=play.table, title="Another vision", text=text, hidden=True, prepared=True
            )

    def write(self, state: TableState) -> Written:
        premise = Plot(state).premise
        return Written(settings=premise.given if premise else {})


_NUMBERS = {
    "starting points": ("starting_points", 1, MOST_POINTS),
    "starting foresight": ("starting_foresight", 1, MAX_FORESIGHT),
    "dice for survivors": ("survivors_dice", 0, MAX_FORESIGHT),
}


class HousePart(AdventurePart[dict[str, int]]):
    keys = tuple(_NUMBERS)

    def read(self, source: Source) -> dict[str, int]:
        numbers = {}
        for key, item in source.settings.items():
            field, least, most = _NUMBERS[key]
            if item.text not in map(str, range(least, most + 1)):
                raise item.refusal(f"It should be a number from {least} to {most}.")
            numbers[field] = int(item.text)
        return numbers

    def describe(self, value: dict[str, int]) -> list[str]:
        return [counted(len(value), "house rule")] if value else []

    def add(self, play: Play, value: dict[str, int], *, new_table: bool) -> None:
        if new_table and value:
            Plot(play.state).house_rule.set(**value)

    def write(self, state: TableState) -> Written:
        rule, published = Plot(state).house_rule, HouseRule()
        return Written(
            settings={
                key: str(getattr(rule, field))
                for key, (field, *_) in _NUMBERS.items()
                if getattr(rule, field) != getattr(published, field)
            }
        )
