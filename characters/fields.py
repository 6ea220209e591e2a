import json
from typing import Any

import msgspec
from django.db import models


class ValueField(models.JSONField):
    """Stores a frozen, typed value as JSON: `ValueField(tuple[Die, ...], default=tuple)`."""

    def __init__(self, shape: Any = Any, **options: Any) -> None:
        self.shape = shape
        super().__init__(**options)

    def deconstruct(self) -> Any:
        # The column is plain JSON, so migrations don't depend on the shape's class.
        name, _, args, options = super().deconstruct()
        return name, "django.db.models.JSONField", args, options

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> Any:
        return None if value is None else msgspec.json.decode(value, type=self.shape)

    def to_python(self, value: Any) -> Any:
        return None if value is None else msgspec.convert(value, self.shape, str_keys=True)

    def get_prep_value(self, value: Any) -> Any:
        return msgspec.to_builtins(value)

    def value_to_string(self, obj: models.Model) -> Any:
        return json.loads(msgspec.json.encode(self.value_from_object(obj)))


def between(field: str, low: int, high: int) -> models.CheckConstraint:
    return models.CheckConstraint(
        name=f"%(app_label)s_%(class)s_{field}_bounds",
        condition=models.Q(**{f"{field}__range": (low, high)}),
    )
