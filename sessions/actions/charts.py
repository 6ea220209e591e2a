"""Rolling on charts, the game's and the table's own."""

from functools import cached_property

from django import forms

from characters.inputs import LineField, ProseField
from characters.text import LINE_LENGTH
from sessions.action import Action, Dialog, Who
from sessions.cards import Card, Offer
from sessions.charts import Chart, faces_of
from sessions.models import Kind, OwnChart, chart_at
from sessions.parsing.pasted_chart import read_chart
from sessions.refusals import Forbidden, Refusal, Stale
from sessions.secrecy import MayBeSecret

MAX_OWN_CHARTS = 50


class ChartList(Dialog):
    slug = "charts"
    heading = "Charts"
    template = "table/dialogs/charts.html"

    @property
    def charts(self) -> list[Chart]:
        charts = self.state.game.charts(self.state)
        return [chart for chart in charts if chart.for_players or self.seat.leads]

    @property
    def own_charts(self) -> list[OwnChart]:
        return self.state.rows(OwnChart)


class UsesChart(Action):
    def chart_called(self, key: str) -> Chart:
        own = (chart.as_chart() for chart in self.state.rows(OwnChart))
        for chart in (*self.state.game.charts(self.state), *own):
            if chart.key == key:
                if not (chart.for_players or self.seat.leads):
                    raise Forbidden(f"{chart.title} is the GM's to roll.")
                return chart_at(self.state, chart)
        raise Stale("That chart is no longer here.")


class Draw(UsesChart, MayBeSecret):
    """Rolls the whole chart or one `column` of it, or takes one `row`, as "column.row"."""

    slug = "draw"
    template = "table/dialogs/chart.html"

    column = forms.TypedChoiceField(label="Column", coerce=int, empty_value=None, required=False)
    row = forms.ChoiceField(label="Entry", required=False)

    @cached_property
    def chart(self) -> Chart:
        return self.chart_called(str(self.params.get("chart")))

    @property
    def columns(self) -> list[tuple[str, list[tuple[str, str]]]]:
        """Each column's heading, and its rows beside their faces."""
        labels = self.chart.labels or [""] * len(self.chart.columns)
        return [
            (label, [(faces, row.text) for faces, row in zip(faces_of(rows), rows, strict=True)])
            for label, rows in zip(labels, self.chart.columns, strict=True)
        ]

    def prepare(self) -> None:
        super().prepare()
        self.heading = self.chart.title
        self.rows = {
            f"{across}.{down}": (across, row)
            for across, rows in enumerate(self.chart.columns)
            for down, row in enumerate(rows)
        }
        self.offer("column", ((number, number) for number in range(len(self.chart.columns))))
        self.offer("row", ((key, key) for key in self.rows))

    def perform(self, column: int | None, row: str, secret: bool) -> None:
        chart = self.chart
        if row:
            column, drawn = self.rows[row]
        else:
            drawn = chart.land(self.play.dice, column).row
        text = chart.finish(drawn.text, self.play.dice)
        card = Card(
            title=f"{'picks from' if row else 'rolls on'} {chart.title}",
            detail=chart.labels[column] if chart.labels and column is not None else "",
            text=text,
            offers=chart.offers_of(drawn, text),
            chart=chart.key if column is None else f"{chart.key} {column}",
        )
        self.play.log(card, Kind.DRAW, secret=secret)


class AboutDraw(UsesChart):
    def prepare(self) -> None:
        if not self.entry.card.chart or self.entry.undone:
            raise Stale("That entry didn't come from a chart.")
        if not (self.seat.leads or self.entry.author_id == self.seat.pk):
            raise Forbidden("Only the GM, or whoever drew it, can change that.")

    def replace(self, how: str, text: str, offers: tuple[Offer, ...] = ()) -> None:
        card = self.entry.card.noting(f"{how} from “{self.entry.card.text}”")
        self.play.amend(self.entry, card.but(text=text, offers=offers))


class Reroll(AboutDraw):
    slug = "reroll_draw"

    def perform(self) -> None:
        key, _, column = self.entry.card.chart.partition(" ")
        chart = self.chart_called(key)
        row = chart.roll_row(self.play.dice, int(column) if column else None)
        self.replace("Rerolled", row.text, chart.offers_of(row, row.text))


class Rewrite(AboutDraw):
    slug = "rewrite_draw"
    heading = "Rewrite this result"

    text = LineField(label="It says", max_length=LINE_LENGTH)

    def prepare(self) -> None:
        super().prepare()
        self.initial["text"] = self.entry.card.text

    def perform(self, text: str) -> None:
        self.replace("Rewritten", text)


class AddChart(Action):
    slug = "add_chart"
    who = Who.LEADERS
    is_play = False
    heading = "Add a chart"
    button = "Add it"

    title = LineField(label="Title")
    entries = ProseField(
        label="Entries",
        rows=8,
        max_length=20_000,
        help_text="One a line: numbered, bulleted or plain. A range such as 1-2 counts twice.",
    )

    def perform(self, title: str, entries: str) -> None:
        if len(self.state.rows(OwnChart)) >= MAX_OWN_CHARTS:
            raise Refusal(f"A table keeps {MAX_OWN_CHARTS} charts at most. Remove one first.")
        chart = OwnChart.objects.create(table=self.table, title=title, entries=read_chart(entries))
        card = Card(title=f"adds the chart {title}", detail=f"{len(chart.entries)} entries")
        self.play.log(card, Kind.NOTICE)


class RemoveChart(Action):
    slug = "remove_chart"
    who = Who.LEADERS
    is_play = False

    def perform(self) -> None:
        chart = self.find(OwnChart, "chart")
        chart.delete()
        self.play.log(Card(title=f"removes the chart {chart.title}"), Kind.NOTICE)
