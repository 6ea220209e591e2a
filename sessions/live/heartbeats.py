"""Answers many sockets' heartbeats with one visit to the database."""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from sessions.live import broadcast, presence
from sessions.live.presence import Page, Pulse
from sessions.workers import in_worker

GATHER_SECONDS = 0.2


@dataclass
class _Batch:
    pages: dict[Page, bool] = field(default_factory=dict)  # whether each is still open
    newsworthy: set[int] = field(default_factory=set)  # tables where a page opened or closed
    pulses: "asyncio.Task[dict[int, Pulse]]" = field(init=False)


_gathering: WeakKeyDictionary[asyncio.AbstractEventLoop, _Batch] = WeakKeyDictionary()


async def report(page: Page, *, is_open: bool = True, is_news: bool = True) -> Pulse | None:
    """The pulse of the page's table, or None if the table has gone."""
    loop = asyncio.get_running_loop()
    batch = _gathering.get(loop)
    if batch is None:
        batch = _gathering[loop] = _Batch()
        batch.pulses = loop.create_task(_check_in(loop))
    batch.pages[page] = is_open
    if is_news:
        batch.newsworthy.add(page.table_id)
    return (await asyncio.shield(batch.pulses)).get(page.table_id)


async def _check_in(loop: asyncio.AbstractEventLoop) -> dict[int, Pulse]:
    await asyncio.sleep(GATHER_SECONDS)
    batch = _gathering.pop(loop)
    here = [page for page, is_open in batch.pages.items() if is_open]
    gone = [page for page, is_open in batch.pages.items() if not is_open]
    pulses = await in_worker(presence.check_in)(here, gone)
    for table_id in batch.newsworthy & pulses.keys():
        await broadcast.send(table_id, {"type": "table.presence", "html": pulses[table_id].html})
    return pulses
