from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]


def believe_only_proxies(get_response: View) -> View:
    """Takes the visitor's address and scheme from the site's own proxy, and from nobody else."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.TRUSTED_PROXIES and _is_proxy(request.META["REMOTE_ADDR"]):
            # The proxy adds the last address. Any before it are the visitor's own claims.
            last = request.META.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2]
            with suppress(ValueError):
                request.META["REMOTE_ADDR"] = str(ip_address(last.strip()))
        else:
            request.META.pop("HTTP_X_FORWARDED_PROTO", None)
        return get_response(request)

    return middleware


def _is_proxy(peer: str) -> bool:
    address = ip_address(peer.removeprefix("::ffff:"))
    return any(address in network for network in settings.TRUSTED_PROXIES)
