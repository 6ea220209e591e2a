import time
from contextlib import suppress
from typing import Any

from channels.exceptions import ChannelFull
from channels.layers import InMemoryChannelLayer


class LocalLayer(InMemoryChannelLayer):
    """The in-memory layer, less its habit of sweeping every channel on every message."""

    _next_sweep = 0.0

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        # Putting on a queue never waits, so it needs no task for each channel.
        for channel in list(self.groups.get(group, ())):
            with suppress(ChannelFull):
                await self.send(channel, message)

    def _clean_expired(self) -> None:
        if time.monotonic() > self._next_sweep:
            self._next_sweep = time.monotonic() + self.expiry
            super()._clean_expired()
