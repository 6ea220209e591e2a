"""The network between the players and the servers: a TCP relay on loopback that can fail."""

import asyncio
import re
from contextlib import suppress

from tests.support.services import free_port


class Link:
    """One connection."""

    def __init__(self, near, far):
        self.ends = (near, far)
        self.is_socket = self.is_silent = False
        self.awaits_doomed_reply = None

    def cut(self):
        for end in self.ends:
            end.transport.abort()


class Wire:
    def __init__(self, ports, chance):
        self.ports, self.chance = ports, chance
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.links = []
        self._doom = None

    async def __aenter__(self):
        self.listener = await asyncio.start_server(self._relay, "127.0.0.1", self.port)
        return self

    async def __aexit__(self, *_):
        self.listener.close()
        for link in self.links:
            link.cut()

    @property
    def sockets(self):
        return [link for link in self.links if link.is_socket and not link.is_silent]

    def doom(self, part):
        """Loses the "request" or the "reply" of the next press. The event is set once it has."""
        self._doom = (part, asyncio.Event())
        return self._doom[1]

    async def _relay(self, from_page, to_page):
        try:
            port = self.chance.choice(self.ports)
            from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        except OSError:
            to_page.transport.abort()
            return
        link = Link(to_page, to_server)
        self.links.append(link)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(
                self._carry(link, from_page, to_server, self._lets_out),
                self._carry(link, from_server, to_page, self._lets_back),
            )
        self.links.remove(link)
        if link.awaits_doomed_reply and not link.awaits_doomed_reply.is_set():
            self._doom = ("reply", link.awaits_doomed_reply)  # none came, so the next one goes

    async def _carry(self, link, source, sink, allows):
        with suppress(OSError):
            while data := await source.read(65536):
                if not allows(link, data):
                    link.cut()
                    break
                if not link.is_silent:
                    sink.write(data)
                    await sink.drain()
        if not link.is_silent:
            sink.close()

    def _lets_out(self, link, data):
        # Not just any POST: a page also saves its read position, and losing that tries nothing.
        if not (self._doom and re.match(rb"POST \S+/do/", data)):
            return True
        (part, struck), self._doom = self._doom, None
        if part == "reply":
            link.awaits_doomed_reply = struck
            return True
        struck.set()
        return False

    def _lets_back(self, link, data):
        link.is_socket |= data.startswith(b"HTTP/1.1 101 ")
        if link.awaits_doomed_reply:
            link.awaits_doomed_reply.set()
        return not link.awaits_doomed_reply
