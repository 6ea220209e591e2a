"""Serves Django's views to an ASGI server from the pool of worker threads."""

from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponseBase

from config.serving import lanes


class PooledHandler(ASGIHandler):
    """Runs a whole request in one visit to a long-lived thread.

    Django's own handler starts a thread and a database connection for each request, and
    crosses between the event loop and that thread for every middleware.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = scope.get("body_file") or await self.read_body(receive)
        except RequestAborted:
            return
        run = lanes.lane_for(scope["method"], scope["path"])
        with body:
            response, content = await run(self.respond)(scope, body)
        cookies = [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
        headers = [
            (name.encode("ascii"), value.encode("latin1"))
            for name, value in (*response.items(), *cookies)
        ]
        start = {"type": "http.response.start", "status": response.status_code}
        await send(start | {"headers": headers})
        await send({"type": "http.response.body", "body": content})

    def respond(self, scope: Any, body: IO[bytes]) -> tuple[HttpResponseBase, bytes]:
        signals.request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
        response: Any = refusal if request is None else self.get_response(request)
        try:
            return response, b"".join(response)
        finally:
            response.close()
