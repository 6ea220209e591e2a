"""Rooms from 1.0.0 have only words, which its rules went by. Give them the keys for those rules."""

from typing import Any

from django.db import migrations

MONSTERS = ("Mountain", "Human", "Dragon", "Eldritch Swarm", "Demon Imp", "Redbriar")


def key_features(apps: Any, schema_editor: Any) -> None:
    rooms = apps.get_model("rydu", "Room").objects
    rooms.filter(feature="looks empty").update(feature_key="hazard-lurks")
    rooms.filter(kind="special", feature="secret door").update(feature_key="secret-door")
    for name in MONSTERS:
        key = name.lower().replace(" ", "-")
        rooms.filter(kind="monster", feature=name).update(feature_key=key)


class Migration(migrations.Migration):
    dependencies = [("rydu", "0003_house_rules_and_feature_keys")]

    operations = [migrations.RunPython(key_features, migrations.RunPython.noop)]
