import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0003_move_chart_entries")]

    operations = [
        migrations.RemoveField(model_name="ownchart", name="entries"),
        migrations.AlterField(
            model_name="ownchart",
            name="body",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="charts",
                to="tables.chartbody",
            ),
        ),
    ]
