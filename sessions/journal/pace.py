"""Long work that keeps out of play's way."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_STRETCH_SECONDS = 0.0003


def paced(items: Iterable[T]) -> Iterator[T]:
    """Lets other threads in between items. Otherwise each query of a roll waits 5 ms for Python."""
    rested = time.perf_counter()
    for item in items:
        yield item
        if time.perf_counter() - rested > _STRETCH_SECONDS:
            time.sleep(0.00005)
            rested = time.perf_counter()
