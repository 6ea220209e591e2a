from typing import Any

from django.db import migrations, models

_KEYS = ("Unlucky", "Beaten", "Wounded", "Pinned", "Blamed", "Unprepared", "Blocked")


def give_keys(apps: Any, schema_editor: Any) -> None:
    """1.0.0 knew these Debilities by their words."""
    debilities = apps.get_model("blindside", "Debility").objects.using(
        schema_editor.connection.alias
    )
    for key in _KEYS:
        debilities.filter(name__iexact=key).update(key=key)
    debilities.filter(name__startswith="Wounded ").update(key="Wounded")


class Migration(migrations.Migration):
    dependencies = [
        ("blindside", "0001_initial"),
        ("tables", "0004_drop_chart_entries"),
    ]

    operations = [
        migrations.AddField(
            model_name="debility",
            name="key",
            field=models.CharField(
                blank=True, help_text="Set if the rules name it.", max_length=20
            ),
        ),
        migrations.AddField(
            model_name="houserule",
            name="starting_foresight",
            field=models.PositiveSmallIntegerField(default=6),
        ),
        migrations.AddField(
            model_name="houserule",
            name="starting_points",
            field=models.PositiveSmallIntegerField(default=9),
        ),
        migrations.AddField(
            model_name="part",
            name="sits_out",
            field=models.BooleanField(default=False, help_text="They died in an earlier story."),
        ),
        migrations.AddConstraint(
            model_name="houserule",
            constraint=models.CheckConstraint(
                condition=models.Q(("starting_points__range", (1, 21))),
                name="blindside_houserule_starting_points_bounds",
            ),
        ),
        migrations.AddConstraint(
            model_name="houserule",
            constraint=models.CheckConstraint(
                condition=models.Q(("starting_foresight__range", (1, 6))),
                name="blindside_houserule_starting_foresight_bounds",
            ),
        ),
        migrations.RunPython(give_keys, migrations.RunPython.noop),
    ]
