"""Runs the real server in a process of its own, on loopback."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import urlopen

ROOT = Path(__file__).resolve().parents[2]
_NOT_INHERITED = ("DJANGO_SETTINGS_MODULE", "DATABASE_URL", "REDIS_URL")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    def __init__(self, data, *arguments, **environment):
        self.data = Path(data)
        self.data.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.arguments = arguments or ("serve",)
        inherited = {
            name: value for name, value in os.environ.items() if name not in _NOT_INHERITED
        }
        self.environment = inherited | {"TABLESIDE_DATA": str(data)} | environment
        self.log_path = self.data / f"server-{self.port}.log"
        self.process = None

    def start(self):
        command = [sys.executable, "-m", "tests.support.loaded_server", *self.arguments]
        with self.log_path.open("a") as log:
            self.process = subprocess.Popen(
                [*command, "--port", str(self.port)],
                cwd=ROOT,
                env=self.environment,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + 90
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                urlopen(f"{self.url}/healthz", timeout=2).close()
                return self
            except OSError:
                time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server didn't start:\n{self.log}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def load_dice(self, *faces):
        (self.data / "faces").write_text(" ".join(map(str, faces)))

    @property
    def log(self):
        return self.log_path.read_text()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
