"""Runs `python -m MODULE` in a fork of a process that has already loaded the libraries.

Importing them is most of what a start costs. The project's own code is still loaded afresh.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys

# None of these reads Django's settings or makes an event loop.
_LIBRARIES = [
    "django.core.management",
    "django.core.handlers.asgi",
    "django.db.migrations.executor",
    "django.forms",
    "django.template.defaulttags",
    "django.views.generic",
    "daphne.http_protocol",
    "daphne.ws_protocol",
    "twisted.internet.asyncioreactor",
    "twisted.internet.endpoints",
    "environ",
    "filelock",
    "icepool",
    "limits",
    "markdown_it",
    "msgspec",
    "psycopg_pool",
    "redis.asyncio",
    "segno",
]
_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(_LIBRARIES)


def _become(module, arguments, folder, environment, logs):
    from django.conf import settings

    assert not settings.configured
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for descriptor, log in enumerate(logs, 1):
        os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), descriptor)
    sys.argv, sys.dont_write_bytecode = [module, *arguments], False
    runpy.run_module(module, run_name="__main__")


class Fork:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, module, arguments, *, cwd, env, stdout, stderr):
        for log in (stdout, stderr):
            log.touch()
        self.args = (module, arguments, cwd, env, (stdout, stderr))
        self._process = _forks.Process(target=_become, args=self.args, daemon=True)
        self._process.start()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args[1], timeout)
        return self.poll()

    def send_signal(self, signal):
        os.kill(self.pid, signal)
