from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from sessions.models import Seat


def seat_or_404(request: HttpRequest, slug: str) -> Seat:
    """For pages that read only the log, and so need no lock."""
    if request.user.pk is None:
        raise Http404
    seats = Seat.objects.taken().select_related("table")
    return get_object_or_404(seats, table__slug=slug, player_id=request.user.pk)


def whole_number(text: str | None) -> int:
    return int(text[:18]) if text and text.isascii() and text.isdigit() else 0
