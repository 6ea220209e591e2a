"""Advisory locks, which reach across machines."""

import logging
import threading
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import Any

import psycopg
from django.core.management import CommandError
from django.db import connection

from config.ops import outage
from config.ops.postgresql.base import ImpatientConnection

logger = logging.getLogger(__name__)

_WATCH_SECONDS = 0.5
_RETURN_SECONDS = 3


@contextmanager
def own_session() -> Iterator[Any]:
    try:
        session = _connect()
    except psycopg.OperationalError as error:
        raise CommandError(f"The database at DATABASE_URL can't be reached: {error}") from None
    with closing(session):
        yield session


def _connect(**options: str) -> Any:
    """A connection outside the pool, because an advisory lock belongs to its connection."""
    return ImpatientConnection.connect(
        **connection.get_connection_params() | options, autocommit=True
    )


class KeptLock(threading.Thread):
    """Takes the lock again whenever it is lost. Meanwhile this process keeps off the database."""

    def __init__(self, number: int, *, alone: bool, refusal: str) -> None:
        super().__init__(name=f"tableside lock {uuid.uuid4().hex}", daemon=True)
        self.function = "pg_try_advisory_lock" if alone else "pg_try_advisory_lock_shared"
        self.number, self.refusal = number, refusal
        self.released = threading.Event()

    def __enter__(self) -> None:
        with own_session() as session:
            # Just after a restart, the site's servers have yet to take their locks again.
            session.execute(
                "SELECT pg_sleep(least(%s, extract(epoch FROM "
                "pg_postmaster_start_time() - now()) + %s))",
                [_RETURN_SECONDS] * 2,
            )
        if not self.take():
            raise CommandError(self.refusal)
        self.start()

    def __exit__(self, *_: object) -> None:
        self.released.set()
        self.join(timeout=1)

    def take(self) -> bool:
        with ExitStack() as unless_taken:
            self.session = unless_taken.enter_context(closing(_connect(application_name=self.name)))
            # After a break in the network, our earlier connection may still hold the lock.
            self.session.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
                "WHERE application_name = %s AND pid <> pg_backend_pid()",
                [self.name],
            )
            taken = self.session.execute(f"SELECT {self.function}(%s)", [self.number]).fetchone()[0]
            if taken:
                unless_taken.pop_all()
            return taken

    def run(self) -> None:
        while not self.released.wait(_WATCH_SECONDS):
            try:
                if outage.is_over.is_set():
                    self.session.execute("")
                elif self.take():
                    # The pool would find its dead connections too, but with a pause after each.
                    if pool := getattr(connection, "pool", None):
                        pool.drain()
                    outage.is_over.set()
                    logger.warning("PostgreSQL is back.")
            except psycopg.Error as error:
                if outage.is_over.is_set():
                    logger.error("PostgreSQL is away, so nothing can be read or saved: %s", error)
                outage.is_over.clear()
                self.session.close()
        self.session.close()
