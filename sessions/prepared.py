"""The few queries that every action repeats, with their SQL built once.

For these small reads, building the SQL takes several times as long as running it.
"""

from typing import Any, TypeVar

from django.db.models import Model

Row = TypeVar("Row", bound=Model)

_built: dict[tuple[type, bool, tuple[str, ...]], str] = {}


def fetch(model: type[Row], *, lock: bool = False, **equal: Any) -> list[Row]:
    """The same as `list(model.objects.filter(**equal))`, for numbers and strings."""
    names = tuple(sorted(equal))
    values = tuple(equal[name] for name in names)
    rows = model._default_manager
    if (model, lock, names) not in _built:
        query = (rows.select_for_update(no_key=True) if lock else rows).filter(**equal).query
        sql, params = query.sql_with_params()
        assert params == values
        _built[model, lock, names] = sql
    return list(rows.raw(_built[model, lock, names], values))
