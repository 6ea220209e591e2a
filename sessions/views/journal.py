from itertools import groupby

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from characters.text import tidy_line
from characters.web.downloads import download
from sessions.journal import reading
from sessions.journal.download import markdown
from sessions.journal.reading import Reading
from sessions.registry import games
from sessions.views.access import seat_or_404, whole_number


def _reading(request: HttpRequest, slug: str, search: str = "") -> Reading:
    return Reading(
        seat_or_404(request, slug),
        story_only=request.GET.get("view") == "story",
        session=whole_number(request.GET.get("session")),
        search=tidy_line(search),
    )


@require_safe
@never_cache
@gzip_page
def page(request: HttpRequest, slug: str) -> HttpResponse:
    chosen = _reading(request, slug, request.GET.get("q", ""))
    table = chosen.seat.table
    start, before = (whole_number(request.GET.get(name)) for name in ("from", "before"))
    shown = reading.page(chosen, start, before)
    sessions = table.play_sessions.in_bulk()
    by_session = groupby(shown.entries, lambda entry: entry.session_id)
    context = {
        "table_name": table.name,
        "table_url": "../",  # the watch link has a journal too
        "game": games[table.game],
        "reading": chosen,
        "page": shown,
        "sessions": sessions.values(),
        "chapters": [(sessions[pk], list(entries)) for pk, entries in by_session],
    }
    return render(request, "journal/page.html", context)


@require_safe
@never_cache
@gzip_page
def as_markdown(request: HttpRequest, slug: str) -> HttpResponse:
    chosen = _reading(request, slug)
    ending = f", session {chosen.session}.md" if chosen.session else ".md"
    return download(
        markdown(chosen), "text/markdown; charset=utf-8", chosen.seat.table.name, ending
    )
