import time

from channels.layers import InMemoryChannelLayer


class LocalLayer(InMemoryChannelLayer):
    """The in-memory layer, less its habit of sweeping every channel on every message."""

    _next_sweep = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() > self._next_sweep:
            self._next_sweep = time.monotonic() + self.expiry
            super()._clean_expired()
