from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync

P = ParamSpec("P")
R = TypeVar("R")

WORKER_THREADS = 8
_pool = ThreadPoolExecutor(WORKER_THREADS, thread_name_prefix="worker")


def in_worker(function: Callable[P, R]) -> Callable[P, Awaitable[R]]:
    """Runs database work in a small pool. Channels' default is one thread for every table."""
    return DatabaseSyncToAsync(function, thread_sensitive=False, executor=_pool)
