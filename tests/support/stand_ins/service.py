import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

PATIENCE = 60


class Heard(NamedTuple):
    method: str
    path: str
    query: dict
    headers: object
    body: bytes


class Answer(NamedTuple):
    status: int
    body: object = None
    headers: object = None


class Service:
    """Set `down` or `slow`, or `script` its next answers. `requests` has all that it was sent."""

    def __init__(self):
        self.requests, self.scripted = [], []
        self.down = False  # it hangs up without a word
        self.slow = False  # it doesn't answer until it is closed
        self._closed = threading.Event()
        self._changed = threading.Condition()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.service = self
        self.host = f"127.0.0.1:{self._server.server_port}"
        self.url = f"http://{self.host}"

    def answer(self, heard):
        raise NotImplementedError

    def script(self, status, body=None, headers=None):
        self.scripted.append(Answer(status, body, headers))

    def wait_for(self, condition):
        with self._changed:
            assert self._changed.wait_for(condition, PATIENCE), "The stand-in waited in vain"

    def hear(self, heard):
        with self._changed:
            self.requests.append(heard)
            self._changed.notify_all()
            if not (self.down or self.slow):
                return self.scripted.pop(0) if self.scripted else self.answer(heard)
        if self.slow:
            self._closed.wait(PATIENCE)
        return None

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def serve(self):
        url, body = urlsplit(self.path), self.rfile.read(int(self.headers["Content-Length"] or 0))
        heard = Heard(self.command, url.path, dict(parse_qsl(url.query)), self.headers, body)
        if (answer := self.server.service.hear(heard)) is None:
            return
        content = b"" if answer.body is None else json.dumps(answer.body).encode()
        with suppress(ConnectionError):
            self.send_response(answer.status)
            for name, value in {"Content-Length": len(content), **(answer.headers or {})}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

    do_GET = do_POST = do_PATCH = do_DELETE = serve

    def log_message(self, *_):
        pass
