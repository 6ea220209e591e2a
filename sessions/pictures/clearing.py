"""Deletes the pictures that nothing uses. A step that could be undone counts as a use."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta

from django.apps import apps
from django.db.models import Q, QuerySet
from django.utils import timezone

from characters.db.snapshots import snapshot
from characters.models import AdventurePicture, Hero, Picture, Pictured
from sessions.live.workers import DATABASE_TROUBLE, in_slow_worker
from sessions.models import Entry, Hideable, Step, Table
from sessions.pictures.uses import SIGNS, holding
from sessions.registry import games
from sessions.state import write_turn

LONGEST_WAIT = timedelta(days=1)  # for an upload to be sent

_KEY = re.compile(r"[0-9a-f]{24}")
_AT_ONCE = 100


def clear_unused(among: Q | None = None, wait: timedelta = LONGEST_WAIT) -> int:
    """Returns how many went."""
    recent = Q(waiting=True, created_at__gt=timezone.now() - wait)
    # Only its game knows what rows such a table has.
    unread = Table.objects.exclude(game__in=list(games)).values("pk")
    pictures = Picture.objects.filter(among or Q()).exclude(recent).exclude(table_id__in=unread)
    with snapshot():
        unused = dict(pictures.values_list("key", "waiting"))
        for key in _keys_in_use() if unused else ():
            unused.pop(key, None)
    cleared = 0
    for waiting in (True, False):  # one that was sent meanwhile no longer matches
        keys = [key for key in unused if unused[key] == waiting]
        for start in range(0, len(keys), _AT_ONCE):
            with write_turn():
                some = Picture.objects.filter(key__in=keys[start : start + _AT_ONCE])
                cleared += some.filter(waiting=waiting).delete()[0]
    return cleared


async def clear_in_background() -> None:
    with suppress(*DATABASE_TROUBLE):  # the next round will do
        await in_slow_worker(clear_unused)()


def _keys_in_use() -> Iterator[str]:
    yield from _keys(AdventurePicture.objects.all(), "picture")
    yield from _keys(Hero.objects.all(), "picture")
    for model in apps.get_models():
        if issubclass(model, Hideable) and issubclass(model, Pictured):
            yield from _keys(model.objects.all(), "picture")
        if issubclass(model, Hideable) and model.text_field:
            yield from _keys(model.objects.all(), model.text_field)
    yield from _keys(Entry.objects.all(), "card")
    yield from _keys(Step.objects.all(), "rows")
    yield from _keys(Step.objects.all(), "cards")


def _keys(rows: QuerySet, field: str) -> Iterator[str]:
    likely = holding(rows.order_by(), field, *SIGNS)
    for text in likely.values_list("held", flat=True).iterator():
        yield from _KEY.findall(text)
