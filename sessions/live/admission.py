"""Who may hold a table's socket."""

from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.http import Http404, HttpRequest
from django.http.request import split_domain_port, validate_host

from characters.db.prepared import fetch
from characters.sign_ins import SessionStore
from sessions.drawing import updates
from sessions.models import Role, Seat
from sessions.state import locked


def from_our_own_page(scope: dict[str, Any]) -> bool:
    """Compares the whole origin: Channels' own validator accepts any port."""
    headers = {name: value.decode("latin1") for name, value in scope["headers"]}
    origin, host = headers.get(b"origin"), headers.get(b"host", "")
    if settings.PUBLIC_URL and origin == settings.PUBLIC_URL:
        return True
    is_allowed = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return is_allowed and origin == f"http://{host}" and not settings.SESSION_COOKIE_SECURE


def _player_id(session_key: str) -> int | None:
    request = HttpRequest()
    request.session = SessionStore(session_key)
    return get_user(request).pk


def find_seat(session_key: str, table_slug: str) -> Seat | None:
    seats = fetch(Seat, player_id=_player_id(session_key) or 0, table__slug=table_slug)
    return next((seat for seat in seats if seat.role != Role.GONE), None)


def catch_up(session_key: str, table_id: int, revision: int) -> str | None:
    """What the page has missed, or None if it has lost its seat or its sign-in."""
    player_id = _player_id(session_key)
    try:
        with locked(pk=table_id) as state:
            return updates.since(state, state.seat_of(player_id), revision)
    except Http404:
        return None
