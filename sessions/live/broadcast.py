"""Sends to a table's sockets. A message may be lost; heartbeats make up for it."""

import asyncio
import logging
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

from characters.models import Player

logger = logging.getLogger(__name__)

_PATIENCE_SECONDS = 1


def group_of(table_id: int) -> str:
    return f"table.{table_id}"


async def send(table_id: int, event: dict[str, Any]) -> None:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await get_channel_layer().group_send(group_of(table_id), event)
    except Exception as error:
        logger.warning("A broadcast was lost, and pages will catch up by themselves: %r", error)


def publish_on_commit(table_id: int, revision: int, updates: dict[int, str]) -> None:
    """Sends each seat its update. The socket of a seat that has none is closed."""
    html = {str(seat_id): update for seat_id, update in updates.items()}
    _send_on_commit(table_id, {"type": "table.update", "revision": revision, "html": html})


def drop_sockets(player: Player) -> None:
    """Closes the player's sockets. The pages that are still signed in reconnect."""
    for table_id, seat_id in player.seats.values_list("table_id", "pk"):
        _send_on_commit(table_id, {"type": "table.drop", "seat": seat_id})


def _send_on_commit(table_id: int, event: dict[str, Any]) -> None:
    transaction.on_commit(lambda: async_to_sync(send)(table_id, event), robust=True)
