from django.db import models

from characters.fields import ValueField
from characters.text import NAME_LENGTH
from sessions.charts import Chart, Row
from sessions.models.rows import TableRow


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
