import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="ChartBody",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "revision",
                    models.BigIntegerField(
                        default=0, help_text="The table's, when it was last let go."
                    ),
                ),
                ("contents", models.JSONField()),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tables.table",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="ownchart",
            name="body",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="charts",
                to="tables.chartbody",
            ),
        ),
        migrations.AddField(
            model_name="ownchart",
            name="replaces",
            field=models.CharField(
                blank=True,
                help_text="The key of the game's list that it stands in for.",
                max_length=100,
            ),
        ),
        migrations.AddField(
            model_name="ownchart",
            name="literal",
            field=models.BooleanField(
                default=False,
                help_text="From 1.0.0: dice and braces in its entries are only words.",
            ),
        ),
        migrations.AlterField(
            model_name="ownchart", name="entries", field=models.JSONField(default=list)
        ),
    ]
