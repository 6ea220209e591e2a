"""The few queries that every action repeats, each compiled once.

For these small reads and writes, compiling takes several times as long as running. `raw()`
would still work out the columns and their converters on every call.
"""

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Any, Self, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model, QuerySet
from django.db.models.base import ModelState
from django.db.models.signals import post_init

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
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(sql, values)
            found = compiler.apply_converters(cursor.fetchall(), converters)
        return [rows.model.from_db(DEFAULT_DB_ALIAS, fields, each) for each in found]

    return read


class PreparedModel(Model):
    """Loads and saves as any model does, in about half the time."""

    class Meta:
        abstract = True

    @classmethod
    def from_db(cls, db: str | None, field_names: Any, values: Any, **options: Any) -> Self:
        if cls.__init__ is not Model.__init__ or post_init.has_listeners(cls):
            return super().from_db(db, field_names, values)
        # As unpickling does it. A stored row has no use for defaults, or for checks on arguments.
        row, state = cls.__new__(cls), ModelState()
        state.adding, state.db = False, db
        row.__dict__.update(zip(field_names, values, strict=True), _state=state)
        return row

    # `Model.save()` reaches the database through these two.

    def _do_insert(
        self, manager: Any, using: str, fields: Any, returning_fields: Any, raw: bool
    ) -> Any:
        values = [] if raw else [field.pre_save(self, True) for field in fields]
        database = connections[using]
        returns_key = database.features.can_return_columns_from_insert  # not before SQLite 3.35
        if not (_are_plain(values) and returns_key and returning_fields == [self._meta.auto_field]):
            return super()._do_insert(manager, using, fields, returning_fields, raw)  # type: ignore[misc]
        with database.cursor() as cursor:
            cursor.execute(_insert(tuple(fields)), _stored(fields, values, database))
            return cursor.fetchall()

    def _do_update(self, *args: Any, **options: Any) -> Any:
        rows, using, pk, changes, *_ = args
        fields, values = [each[0] for each in changes], [each[2] for each in changes]
        if not _are_plain(values):
            return super()._do_update(*args, **options)
        database = connections[using]
        key = rows.model._meta.pk.get_db_prep_value(pk, database)
        with database.cursor() as cursor:
            cursor.execute(_update(tuple(fields)), [*_stored(fields, values, database), key])
            return cursor.rowcount > 0


def _are_plain(values: Collection[Any]) -> bool:
    """An expression, such as F("luck") + 1, is left to Django."""
    return bool(values) and not any(hasattr(value, "resolve_expression") for value in values)


def _stored(fields: list[Field], values: list[Any], database: Any) -> list[Any]:
    return [f.get_db_prep_save(value, database) for f, value in zip(fields, values, strict=True)]


@lru_cache(maxsize=256)
def _insert(fields: tuple[Field, ...]) -> str:
    meta: Any = fields[0].model._meta
    columns = ", ".join(f'"{field.column}"' for field in fields)
    slots = ", ".join("%s" for _ in fields)
    return (
        f'INSERT INTO "{meta.db_table}" ({columns}) VALUES ({slots}) RETURNING "{meta.pk.column}"'
    )


@lru_cache(maxsize=1024)
def _update(fields: tuple[Field, ...]) -> str:
    meta: Any = fields[0].model._meta
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{meta.db_table}" SET {changes} WHERE "{meta.pk.column}" = %s'
