import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rydu", "0002_written_treasure"),
        ("tables", "0004_drop_chart_entries"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="feature_key",
            field=models.CharField(
                blank=True, help_text="Names the rule that hangs on the feature.", max_length=60
            ),
        ),
        migrations.CreateModel(
            name="HouseRules",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("genre", models.CharField(default="fantasy", max_length=20)),
                ("starting_luck", models.PositiveSmallIntegerField(default=3)),
                ("advance_cost", models.PositiveSmallIntegerField(default=7)),
                (
                    "table",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tables.table",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "house rules",
                "ordering": ["pk"],
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("starting_luck__range", (0, 30))),
                        name="rydu_houserules_starting_luck_bounds",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("advance_cost__range", (1, 30))),
                        name="rydu_houserules_advance_cost_bounds",
                    ),
                ],
            },
        ),
    ]
