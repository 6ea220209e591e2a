"""Rate limits, set well above what eight friends behind one router bring."""

import logging
import threading
import time
from collections.abc import Callable
from functools import cache, wraps
from ipaddress import ip_network
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from limits import RateLimitItemPerHour, RateLimitItemPerMinute
from limits.errors import StorageError
from limits.storage import storage_from_string
from limits.strategies import FixedWindowRateLimiter

logger = logging.getLogger(__name__)

View = Callable[..., HttpResponse]

LIMITS = {
    "sign-ins": RateLimitItemPerMinute(30, 5),
    "tries at the code": RateLimitItemPerMinute(30, 5),
    "joins": RateLimitItemPerMinute(120, 10),
    "new guests": RateLimitItemPerHour(120),
    "new tables": RateLimitItemPerHour(120),
    "imports": RateLimitItemPerHour(300),
    "pictures": RateLimitItemPerMinute(120, 10),
    "downloads": RateLimitItemPerMinute(120, 10),
    "story pages": RateLimitItemPerMinute(120),
    "actions": RateLimitItemPerMinute(600),
    "previews": RateLimitItemPerMinute(240),
    "read positions": RateLimitItemPerMinute(600),
}


class TooFast(Exception):
    status = 429


def spend(limit: str, who: object) -> None:
    if settings.RATE_LIMITS_ON and not _counter().allows(limit, str(who)):
        raise TooFast(f"Too many {limit} in a short time. Wait a little, then try again.")


def address(request: HttpRequest) -> str:
    """Who a stranger counts as. With IPv6, one home has a whole /64 to choose from."""
    remote = request.META.get("REMOTE_ADDR", "")
    if ":" in remote and "." not in remote:
        return str(ip_network((remote.partition("%")[0], 64), strict=False))
    return remote


def by_address(limit: str) -> Callable[[View], View]:
    """For a view that is costly, and that anyone with a link can ask for."""

    def limiting(view: View) -> View:
        @wraps(view)
        def limited(request: HttpRequest, *args: Any, **named: Any) -> HttpResponse:
            try:
                spend(limit, address(request))
            except TooFast as refusal:
                return HttpResponse(str(refusal), "text/plain", status=refusal.status)
            return view(request, *args, **named)

        return limited

    return limiting


class Counter:
    """Allows everything while its store is away, and looks for it again in the background."""

    def __init__(self, url: str) -> None:
        self.store: Any = storage_from_string(
            url, wrap_exceptions=True, socket_timeout=0.25, socket_connect_timeout=0.25
        )
        self.limiter = FixedWindowRateLimiter(self.store)
        self.away = threading.Lock()

    def allows(self, limit: str, who: str) -> bool:
        if self.away.locked():
            return True
        try:
            return self.limiter.hit(LIMITS[limit], limit, who)
        except StorageError as error:
            if self.away.acquire(blocking=False):
                logger.warning("Rate limits are off until Redis answers: %s", error.storage_error)
                threading.Thread(target=self._await_store, daemon=True).start()
            return True

    def _await_store(self) -> None:
        time.sleep(1)
        while not self.store.check():
            time.sleep(1)
        self.away.release()


_making = threading.Lock()
_counter_at = cache(Counter)


def _counter() -> Counter:
    # The library imports Redis's client on first use, which two threads can't do at once.
    with _making:
        return _counter_at(settings.RATE_LIMIT_STORAGE)
