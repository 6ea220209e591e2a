from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync
from django.db import InterfaceError, OperationalError, connection

P = ParamSpec("P")
R = TypeVar("R")

# The database is away, or has no room. Trying again may work.
DATABASE_TROUBLE = (OperationalError, InterfaceError)


class CommitUnconfirmed(OperationalError):
    """The database went away during a commit, so nobody knows yet whether it was saved."""


WORKER_THREADS = 8
_pool = ThreadPoolExecutor(WORKER_THREADS, thread_name_prefix="worker")
SLOW_THREADS = 2
_slow_pool = ThreadPoolExecutor(SLOW_THREADS, thread_name_prefix="slow")


def in_worker(function: Callable[P, R]) -> Callable[P, Awaitable[R]]:
    """Runs database work in a small pool. Channels' default is one thread for every table."""
    return DatabaseSyncToAsync(function, thread_sensitive=False, executor=_pool)


def in_slow_worker(function: Callable[P, R]) -> Callable[P, Awaitable[R]]:
    """For work that takes seconds. However much of it queues, it takes no thread from play."""
    return DatabaseSyncToAsync(function, thread_sensitive=False, executor=_slow_pool)


def drop_dead_connections() -> None:
    """Checks every idle connection now. The pool checks each one anyway, as it is taken."""
    if pool := getattr(connection, "pool", None):
        pool.check()
