"""Outside services, on loopback, behaving as their documentation says."""

from tests.support.stand_ins.discord import Discord
from tests.support.stand_ins.push import PushService

__all__ = ["Discord", "PushService"]
