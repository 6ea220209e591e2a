from django.db import migrations, models


def former_names() -> models.TextField:
    return models.TextField(
        blank=True, default="", help_text="One a line. Links to them still lead here."
    )


class Migration(migrations.Migration):
    dependencies = [("rydu", "0004_key_old_features")]

    operations = [
        migrations.RenameField("keptfoe", "secret", "hidden"),
        migrations.AlterField("keptfoe", "hidden", models.BooleanField(default=False)),
        migrations.AddField("keptfoe", "former_names", former_names()),
        migrations.AddField("foe", "former_names", former_names()),
        migrations.AlterModelOptions(
            "keptfoe", {"ordering": ["pk"], "verbose_name_plural": "foes"}
        ),
        migrations.AlterModelOptions(
            "foe", {"ordering": ["pk"], "verbose_name_plural": "foes in hiding"}
        ),
    ]
