"""Serves a picture, under the address of whichever page shows it."""

from collections.abc import Callable

from django.http import Http404, HttpResponse
from django.urls import URLPattern, re_path

from characters.models import Picture

_KEPT_SECONDS = 7 * 24 * 60 * 60


def route(view: Callable[..., HttpResponse], under: str = "") -> URLPattern:
    """The view gets `file`, to pass to `serve`."""
    return re_path(rf"^{under}pictures/(?P<file>[0-9a-f]{{24}}(?:-small)?)\.webp$", view)


def serve(file: str, may_see: Callable[[str], bool]) -> HttpResponse:
    """`may_see` is given the picture's key. A refusal looks just like a picture that never was."""
    address, _, small = file.partition("-")
    key = Picture.objects.filter(address=address).values_list("key", flat=True).first()
    content = key and may_see(key) and Picture.objects.file(key=key, small=bool(small))
    if not content:
        raise Http404
    headers = {
        "Cache-Control": f"private, max-age={_KEPT_SECONDS}, immutable",
        "Vary": "Cookie",
        "Cross-Origin-Resource-Policy": "same-origin",
    }
    return HttpResponse(content, content_type="image/webp", headers=headers)
