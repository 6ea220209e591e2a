"""Twisted's reactor, less two costs that it pays for every message."""

import asyncio
from contextlib import suppress
from typing import Any

from twisted.internet.asyncioreactor import AsyncioSelectorReactor
from twisted.internet.error import ReactorAlreadyInstalledError
from twisted.internet.main import installReactor


class EagerReactor(AsyncioSelectorReactor):
    """Tries a write before asking the system to say when it can. Nearly all go at once."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._untried: dict[Any, None] = {}
        super().__init__(loop)

    def addWriter(self, writer: Any) -> None:
        if writer not in self._writers:
            if not self._untried:
                self._asyncioEventloop.call_soon(self._try_writes)
            self._untried[writer] = None

    def removeWriter(self, writer: Any) -> None:
        self._untried.pop(writer, None)
        super().removeWriter(writer)

    def getWriters(self) -> list[Any]:
        return [*self._untried, *super().getWriters()]

    def _try_writes(self) -> None:
        while self._untried:
            writer = next(iter(self._untried))
            try:
                self._readOrWrite(writer, False)  # it removes itself once all is sent
            finally:
                if writer in self._untried:
                    del self._untried[writer]
                    super().addWriter(writer)

    def addReader(self, reader: Any) -> None:
        """With no logging context around each read, since Daphne discards Twisted's log."""
        super().addReader(reader)
        if reader in self._readers:
            self._asyncioEventloop.add_reader(reader.fileno(), self._readOrWrite, reader, True)


def install() -> None:
    """Before Daphne is imported, which would install the usual one."""
    import uvloop

    asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
    with suppress(ReactorAlreadyInstalledError):  # by a program that calls our command
        installReactor(EagerReactor(asyncio.new_event_loop()))
