from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rydu", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="dungeon",
            name="layout",
            field=models.PositiveIntegerField(
                default=0,
                help_text="Counts new rooms and exits, so that undo takes them back in order.",
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="treasure_hidden",
            field=models.BooleanField(
                default=False, help_text="The GM wrote it in, and nobody has found it yet."
            ),
        ),
    ]
