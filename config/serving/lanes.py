"""Which threads serve a request. Whatever takes long queues apart, and leaves play its own."""

from collections.abc import Callable
from typing import Any

from config.serving import bodies
from sessions.live.workers import in_readers_worker, in_slow_worker, in_worker


def lane_for(method: str, path: str) -> Callable[..., Any]:
    if path.startswith("/story/"):
        return in_readers_worker
    request = f"{'GET' if method == 'HEAD' else method} {path}"  # a view does the same for both
    return in_slow_worker if bodies.SLOW.fullmatch(request) else in_worker
