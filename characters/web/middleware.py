from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.contrib.sessions.backends.base import UpdateError
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from characters.models import Player
from characters.web.guests import signed_in

View = Callable[[HttpRequest], HttpResponse]


def remember_players(get_response: View) -> View:
    """Renews the sign-in once a day, so that it lasts a year from the last visit."""

    def middleware(request: Any) -> HttpResponse:
        now = timezone.now()
        player = signed_in(request) if request.method == "GET" else None
        if player and request.session.get("renewed") != now.date().isoformat():
            # On a full disk the page still opens, and the next one tries again.
            with suppress(OperationalError, UpdateError):
                if now - player.seen_at > timedelta(hours=1):
                    Player.objects.filter(pk=player.pk).update(seen_at=now)
                request.session.renew(now.date().isoformat())
        return get_response(request)

    return middleware
