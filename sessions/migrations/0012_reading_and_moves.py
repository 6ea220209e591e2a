from collections import defaultdict
from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


def count_all_as_read(apps: Any, _: Any) -> None:
    Position, Entry = apps.get_model("tables", "ReadPosition"), apps.get_model("tables", "Entry")
    last = Entry.objects.aggregate(last=models.Max("pk"))["last"] or 0
    seats = apps.get_model("tables", "Seat").objects.values_list("pk", "table__played_at")
    rows = [Position(seat_id=pk, entry_id=last, read_at=played_at) for pk, played_at in seats]
    Position.objects.bulk_create(rows, batch_size=500)


def await_calls_and_open_rolls(apps: Any, _: Any) -> None:
    entries = apps.get_model("tables", "Entry").objects
    rolling = set(entries.filter(card__open=True, undone=False).values_list("table_id", "speaker"))
    awaited = defaultdict(list)
    for seating in apps.get_model("tables", "Seating").objects.filter(away=False).select_related():
        table, name = seating.table, seating.hero.name
        move = {"seat_id": seating.seat_id, "hero_id": seating.hero_id, "name": name}
        move["began_at"] = table.played_at.isoformat()
        if seating.call:
            words = "" if seating.call == "Make a roll." else seating.call
            call = {"why": "called", "reason": "The GM calls for a roll", "words": words}
            awaited[table].append(move | call | {"for_gm": True})
        if (table.pk, name) in rolling:
            awaited[table].append(move | {"why": "open", "reason": f"{name} has a roll open"})
    for table, moves in awaited.items():
        table.moves = {"open": moves, "gm_waits": any("for_gm" in move for move in moves)}
        table.save(update_fields=["moves"])


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0011_tv_link"),
    ]

    operations = [
        migrations.CreateModel(
            name="ReadPosition",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="position",
                        serialize=False,
                        to="tables.seat",
                    ),
                ),
                (
                    "entry_id",
                    models.BigIntegerField(
                        default=0, help_text="The last entry that was on screen."
                    ),
                ),
                ("read_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "looking_until",
                    models.DateTimeField(help_text="Renewed by a visible page.", null=True),
                ),
                (
                    "page",
                    models.CharField(
                        blank=True, help_text="The page that last renewed it.", max_length=32
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="table",
            name="moves",
            field=models.JSONField(default=dict),
        ),
        migrations.RunPython(count_all_as_read, migrations.RunPython.noop),
        migrations.RunPython(await_calls_and_open_rolls, migrations.RunPython.noop),
    ]
