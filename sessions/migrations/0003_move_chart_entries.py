"""On its own, as PostgreSQL won't alter a table whose rows changed in the same transaction."""

from typing import Any

from django.db import migrations


def move_entries(apps: Any, schema_editor: Any) -> None:
    bodies = apps.get_model("tables", "ChartBody").objects
    for chart in apps.get_model("tables", "OwnChart").objects.iterator():
        rows = [{"text": text, "weight": weight} for text, weight in chart.entries]
        chart.body = bodies.create(table_id=chart.table_id, contents={"columns": [rows]})
        chart.literal = True
        chart.save()


def move_entries_back(apps: Any, schema_editor: Any) -> None:
    for chart in apps.get_model("tables", "OwnChart").objects.iterator():
        columns = chart.body.contents["columns"]
        chart.entries = [[row["text"], row.get("weight", 1)] for rows in columns for row in rows]
        chart.save()


class Migration(migrations.Migration):
    dependencies = [("tables", "0002_chart_bodies")]

    operations = [migrations.RunPython(move_entries, move_entries_back)]
