"""A pasted list as one column of rows, as 1.0.0 gave it. `charts.reading` tells the rest."""

from sessions.charts import Column
from sessions.parsing.charts.chart_dice import MAX_FACES
from sessions.parsing.charts.draft import MAX_ROWS
from sessions.parsing.charts.reading import read_text

__all__ = ["MAX_FACES", "MAX_ROWS", "read_chart"]


def read_chart(pasted: str) -> Column:
    return read_text(pasted).chart.rows
