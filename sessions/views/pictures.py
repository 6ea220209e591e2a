"""A table's pictures, coming in and going out."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from characters.web import pictures
from sessions.pictures import uses
from sessions.views.access import seat_or_404


@require_safe
def picture(request: HttpRequest, slug: str, file: str) -> HttpResponse:
    seat = seat_or_404(request, slug)
    return pictures.serve(file, lambda key: uses.may_see(seat, key))


# For a seat and for the watch link. Pages give a picture's address relative to their own.
reading = [pictures.route(picture, "(?:journal/)?")]
# For a seat alone.
sending: list = []
