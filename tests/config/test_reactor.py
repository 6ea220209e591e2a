"""What is written arrives whole and in order, whether or not it can go at once."""

import asyncio
import random
import socket

import pytest
from twisted.internet.protocol import Factory, Protocol

from config.serving.reactor import EagerReactor


@pytest.mark.parametrize("size", [10, 5_000_000])
def test_a_reply_in_two_writes_then_a_close(size):
    content = random.Random(0).randbytes(size)

    class Reply(Protocol):
        def dataReceived(self, data):
            self.transport.write(data)
            self.transport.write(content)
            self.transport.loseConnection()

    async def ask():
        reactor = EagerReactor(asyncio.get_running_loop())
        with socket.create_server(("127.0.0.1", 0)) as door:
            reader, writer = await asyncio.open_connection(*door.getsockname())
            with door.accept()[0] as line:
                line.setblocking(False)
                reactor.adoptStreamConnection(
                    line.fileno(), socket.AF_INET, Factory.forProtocol(Reply)
                )
        writer.write(b"?")
        reply = await asyncio.wait_for(reader.read(), 60)
        writer.close()
        return reply, reactor.getWriters()

    assert asyncio.run(ask()) == (b"?" + content, [])
