"""The few queries that every action repeats, each compiled once.

For these small reads, compiling takes several times as long as running. `raw()` would still
work out the columns and their converters on every call.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Model, QuerySet

Row = TypeVar("Row", bound=Model)
Reader = Callable[[tuple], list[Any]]

_readers: dict[tuple[type, bool, tuple[str, ...]], Reader] = {}


def fetch(model: type[Row], *, lock: bool = False, **equal: Any) -> list[Row]:
    """The same as `list(model.objects.filter(**equal))`, for numbers and strings."""
    names = tuple(sorted(equal))
    values = tuple(equal[name] for name in names)
    if (model, lock, names) not in _readers:
        rows = model._default_manager.filter(**equal)
        rows = rows.select_for_update(no_key=True) if lock else rows
        _readers[model, lock, names] = _compile(rows, values)
    return _readers[model, lock, names](values)


def _compile(rows: QuerySet, example: tuple) -> Reader:
    compiler: Any = rows.query.get_compiler(rows.db)
    sql, params = compiler.as_sql()
    assert params == example
    columns = [column for column, _, _ in compiler.select]
    fields = [column.target.attname for column in columns]
    converters = compiler.get_converters(columns)

    def read(values: tuple) -> list[Any]:
        with connection.cursor() as cursor:
            cursor.execute(sql, values)
            found = compiler.apply_converters(cursor.fetchall(), converters)
        return [rows.model.from_db(DEFAULT_DB_ALIAS, fields, each) for each in found]

    return read
