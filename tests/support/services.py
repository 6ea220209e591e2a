"""PostgreSQL and Redis servers of a test's own, on loopback."""

import atexit
import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import uuid
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import psycopg
import pytest


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(check, seconds=60):
    """Waits for something that another process must do. The limit only ends a failing test."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.05)
    return result


def program(name):
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    search = os.pathsep.join([*map(str, debians), os.environ["PATH"], "/usr/sbin"])
    if found := shutil.which(name, path=search):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} isn't installed")


class Service:
    user = None
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="tableside-service-"))
        self.prepare()
        return self.start()

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass

    def spawn(self, *command):
        with (self.folder / "log").open("a") as log:
            arguments = list(map(str, command))
            return subprocess.Popen(
                arguments, cwd=self.folder, user=self.user, stdout=log, stderr=log
            )

    def start(self):
        self.process = self.spawn(*self.command())
        eventually(lambda: self.process.poll() is not None or self.answers())
        assert self.process.poll() is None, (self.folder / "log").read_text()
        return self

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    @contextmanager
    def frozen(self):
        """It keeps its connections, and answers nothing."""
        parent = psutil.Process(self.process.pid)
        parent.suspend()
        family = [parent, *parent.children()]

        def tell(sent):
            for each in family:
                with suppress(psutil.NoSuchProcess):
                    each.send_signal(sent)

        tell(signal.SIGSTOP)
        try:
            yield
        finally:
            tell(signal.SIGCONT)


class Redis(Service):
    def __init__(self):
        super().__init__()
        self.server = program("redis-server")
        self.url = f"redis://127.0.0.1:{self.port}"

    def command(self):
        return self.server, "--bind", "127.0.0.1", "--port", self.port, "--save", ""


class Postgres(Service):
    stop_signal = signal.SIGINT  # without waiting for clients to leave

    def __init__(self, *, durable=False):
        super().__init__()
        self.options = () if durable else ("-F",)
        self.programs = Path(program("initdb")).resolve().parent
        self.user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        self.url = f"postgres://tableside@127.0.0.1:{self.port}/postgres"

    def prepare(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ("--username=tableside", "--auth=trust", "--encoding=UTF8", "--no-locale")
        made = self.spawn(self.programs / "initdb", *options, "--no-sync", "data")
        assert made.wait() == 0, (self.folder / "log").read_text()

    def command(self):
        where = ("-h", "127.0.0.1", "-p", self.port, "-k", "")
        return self.programs / "postgres", "-D", "data", *where, *self.options

    def answers(self):
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True


def _administer(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(statement)


def new_database(url):
    name = f"test_site_{uuid.uuid4().hex}"
    _administer(url, f"CREATE DATABASE {name}")
    return urlsplit(url)._replace(path=f"/{name}").geturl()


_redis_numbers = itertools.cycle(range(1, 8))


@cache
def services_for(folder):
    """When the suite runs on PostgreSQL and Redis, each site gets its own corner of them."""
    found = {}
    if url := os.environ.get("DATABASE_URL"):
        found["DATABASE_URL"] = new_database(url)
        name = urlsplit(found["DATABASE_URL"]).path.strip("/")
        atexit.register(_administer, url, f"DROP DATABASE {name} WITH (FORCE)")
    if url := os.environ.get("REDIS_URL"):
        worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
        number = next(_redis_numbers) + 7 * (worker % 2)
        found["REDIS_URL"] = urlsplit(url)._replace(path=f"/{number}").geturl()
    return found


if __name__ == "__main__":
    import sys

    # python -m tests.support.services COMMAND runs the command on servers of its own.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with Postgres() as postgres, Redis() as redis:
        urls = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | urls))
