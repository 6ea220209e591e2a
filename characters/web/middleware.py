from collections.abc import Callable
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from characters.models import Player
from characters.web.guests import signed_in

View = Callable[[HttpRequest], HttpResponse]


def remember_players(get_response: View) -> View:
    """Renews the sign-in once a day, so that it lasts a year from the last visit."""

    def middleware(request: HttpRequest) -> HttpResponse:
        now = timezone.now()
        player = signed_in(request) if request.method == "GET" else None
        if player and request.session.get("renewed") != now.date().isoformat():
            request.session["renewed"] = now.date().isoformat()
            if now - player.seen_at > timedelta(hours=1):
                Player.objects.filter(pk=player.pk).update(seen_at=now)
        return get_response(request)

    return middleware
