from collections.abc import Callable

from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from characters.absent import Absent
from characters.models import Player


class ExplainAbsences:
    """Gives a sentence to a request that finds something gone, or loses it along the way."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, IntegrityError | ObjectDoesNotExist) and _player_has_gone(request):
            error = Absent(
                "That didn't go through",
                "This account was deleted, or merged into another, a moment ago.",
            )
        if isinstance(error, Absent):
            return render(request, "site/absent.html", {"absent": error}, status=error.status)
        return None


def _player_has_gone(request: HttpRequest) -> bool:
    return request.user.pk is not None and not Player.objects.filter(pk=request.user.pk).exists()
