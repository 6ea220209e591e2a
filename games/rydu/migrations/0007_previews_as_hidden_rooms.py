from typing import Any

from django.db import migrations
from django.db.models import CharField
from django.db.models.functions import Cast

# Each way out, the step that it takes (down, east, south), and the way back.
WAYS = (
    ("N", (0, 0, -1), "S"),
    ("E", (0, 1, 0), "W"),
    ("S", (0, 0, 1), "N"),
    ("W", (0, -1, 0), "E"),
    ("U", (-1, 0, 0), "D"),
    ("D", (1, 0, 0), "U"),
)


def hide_previews(apps: Any, schema_editor: Any) -> None:
    rooms = apps.get_model("rydu", "Room").objects
    rooms.filter(number__isnull=False).update(key=Cast("number", CharField(max_length=8)))
    for room in rooms.filter(number=None):
        room.hidden = room.unentered = room.exits_to_roll = True
        room.exits = "".join(
            way
            for way, (down, east, south), back in WAYS
            if rooms.filter(
                table_id=room.table_id,
                level=room.level + down,
                x=room.x + east,
                y=room.y + south,
                number__isnull=False,
                exits__contains=back,
            ).exists()
        )
        room.save()


class Migration(migrations.Migration):
    dependencies = [("rydu", "0006_keyed_rooms")]

    operations = [migrations.RunPython(hide_previews, migrations.RunPython.noop)]
