"""Rate limits, set well above what eight friends behind one router bring."""

from functools import cache

from django.conf import settings
from django.http import HttpRequest
from limits import RateLimitItemPerHour, RateLimitItemPerMinute
from limits.storage import storage_from_string
from limits.strategies import FixedWindowRateLimiter

LIMITS = {
    "sign-ins": RateLimitItemPerMinute(30, 5),
    "joins": RateLimitItemPerMinute(120, 10),
    "new guests": RateLimitItemPerHour(120),
    "new tables": RateLimitItemPerHour(120),
    "actions": RateLimitItemPerMinute(600),
}


class TooFast(Exception):
    status = 429


def spend(limit: str, who: object) -> None:
    if settings.RATE_LIMITS_ON and not _limiter().hit(LIMITS[limit], limit, str(who)):
        raise TooFast(f"Too many {limit} in a short time. Wait a little, then try again.")


def address(request: HttpRequest) -> str:
    return request.META.get("REMOTE_ADDR", "")


@cache
def _limiter() -> FixedWindowRateLimiter:
    return FixedWindowRateLimiter(storage_from_string(settings.RATE_LIMIT_STORAGE))
