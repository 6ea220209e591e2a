from typing import Any

from django.db import migrations, models

import sessions.models.table


def give_each_its_own(apps: Any, editor: Any) -> None:
    tables = apps.get_model("tables", "Table").objects
    for key in list(tables.values_list("pk", flat=True)):
        tables.filter(pk=key).update(tv_token=sessions.models.table.new_token())


class Migration(migrations.Migration):
    dependencies = [("tables", "0010_outbox")]

    operations = [
        migrations.AddField("table", "tv_shows_invite", models.BooleanField(default=False)),
        migrations.AddField("table", "tv_token", models.CharField(default="", max_length=32)),
        migrations.RunPython(give_each_its_own, migrations.RunPython.noop),
        migrations.AlterField(
            "table",
            "tv_token",
            models.CharField(default=sessions.models.table.new_token, max_length=32, unique=True),
        ),
    ]
