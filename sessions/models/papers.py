"""What a table writes for itself."""

from django.db import models

from characters.fields import ValueField
from characters.text import NAME_LENGTH
from sessions.charts import Chart, Row
from sessions.models.rows import TableRow
from sessions.models.table import Seat


class Note(TableRow):
    """A page of the shared notebook or, with an owner, one seat's private notes."""

    class Topic(models.TextChoices):
        PEOPLE = "people"
        PLACES = "places"
        THINGS = "things"

    owner = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="notes")
    topic = models.CharField(max_length=10, choices=Topic, default=Topic.THINGS)
    title = models.CharField(max_length=NAME_LENGTH)
    text = models.TextField(blank=True)


class OwnChart(TableRow):
    title = models.CharField(max_length=NAME_LENGTH)
    entries = ValueField(tuple[Row, ...])

    class Meta(TableRow.Meta):
        verbose_name = "chart"

    @property
    def key(self) -> str:
        return f"own-{self.pk}"

    def as_chart(self) -> Chart:
        return Chart(self.key, self.title, (self.entries,), for_players=True)
