from typing import Any

from django.db import migrations


def mark_openings(apps: Any, _: Any) -> None:
    apps.get_model("tables", "Entry").objects.filter(
        table__game="blindside", kind="event", card__title="begins a story, with a vision"
    ).update(begins_story=True)


class Migration(migrations.Migration):
    dependencies = [("blindside", "0003_premise"), ("tables", "0008_story_marks")]

    operations = [migrations.RunPython(mark_openings, migrations.RunPython.noop)]
