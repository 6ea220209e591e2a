from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, transaction


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read inside sees the database at one moment, and no writer waits for it."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    with ExitStack() as held:
        if database.in_atomic_block:
            pass
        elif database.vendor == "sqlite":
            database.ensure_connection()  # which sets the mode from the settings
            usual, database.transaction_mode = database.transaction_mode, "DEFERRED"
            try:
                held.enter_context(transaction.atomic())
            finally:
                database.transaction_mode = usual
        else:
            held.enter_context(transaction.atomic())
            with database.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        yield
