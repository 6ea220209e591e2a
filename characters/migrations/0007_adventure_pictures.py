import io
from typing import Any

import django.db.models
from django.db import migrations

from characters.picture_refs import address_of, new_key
from characters.pictures import BadPicture, decode


def store_afresh(apps: Any, schema_editor: Any) -> None:
    """Adventures held their pictures as they came. One that is no picture could never be shown."""
    Picture = apps.get_model("characters", "Picture")
    brought = apps.get_model("characters", "AdventurePicture").objects
    for pk in list(brought.values_list("pk", flat=True)):
        row = brought.get(pk=pk)
        try:
            decoded = decode(io.BytesIO(row.content))
        except BadPicture:
            row.delete()
            continue
        key = new_key()
        Picture.objects.create(
            key=key,
            address=address_of(key),
            owner_id=row.adventure.owner_id,
            size=decoded.size,
            **decoded._asdict(),
        )
        brought.filter(pk=pk).update(
            picture={"key": key, "width": decoded.width, "height": decoded.height}
        )
    schema_editor.connection.check_constraints()  # PostgreSQL alters no table with checks pending


class Migration(migrations.Migration):
    dependencies = [("characters", "0006_emblems")]

    operations = [
        migrations.AddField(
            model_name="adventurepicture",
            name="picture",
            field=django.db.models.JSONField(default=dict),
            preserve_default=False,
        ),
        migrations.RunPython(store_afresh),
        migrations.RemoveField(model_name="adventurepicture", name="content"),
    ]
