"""Which threads serve a request. Whatever takes long queues apart, and leaves play its own."""

import re
from collections.abc import Callable
from typing import Any

from config.serving import bodies
from sessions.live.workers import in_readers_worker, in_slow_worker, in_worker

_LONG_DOWNLOADS = re.compile(r"GET /(t|watch)/[^/]+/journal/(markdown|html|zip|book)")


def lane_for(method: str, path: str) -> Callable[..., Any]:
    if path.startswith("/story/"):
        return in_readers_worker
    request = f"{'GET' if method == 'HEAD' else method} {path}"  # a view does the same for both
    is_slow = bodies.SLOW.fullmatch(request) or _LONG_DOWNLOADS.fullmatch(request)
    return in_slow_worker if is_slow else in_worker
