"""Runs Pillow in a process of its own, which ends when it has had no work for a while.

So the server never waits for a decoder, keeps none of its memory, and outlives its crash.
`multiprocessing` would leave the child behind if the server were killed. This one ends with
its pipe.
"""

import atexit
import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

from characters.pictures import BadPicture

IDLE_SECONDS = 10
LONGEST_SECONDS = 120  # for one picture


class Child:
    def __init__(self) -> None:
        # However many arrive, only one is ever in memory at its full size.
        self._turn = threading.Lock()
        self._timer: threading.Timer | None = None
        self.process: Any = None

    def call(self, function: str, *args: Any) -> Any:
        """Calls a function of `decoding` there."""
        with self._turn:
            if not self.process or self.process.poll() is not None:
                self._start()
            self._after(LONGEST_SECONDS, self.process.kill)
            try:
                pickle.dump((function, args), self.process.stdin)
                self.process.stdin.flush()
                answer = pickle.load(self.process.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                self.end()
                answer = BadPicture("That picture couldn't be read. Save it again, or smaller.")
            self._after(IDLE_SECONDS, self._end_if_idle)
        if isinstance(answer, BadPicture):
            raise answer
        return answer

    def end(self) -> None:
        if process := self.process:
            self.process = None
            with suppress(OSError), process:  # which closes its pipes, and waits for it
                process.kill()

    def _start(self) -> None:
        self.end()
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )

    def _after(self, seconds: float, job: Any) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = threading.Timer(seconds, job)
        self._timer.daemon = True
        self._timer.start()

    def _end_if_idle(self) -> None:
        with self._turn:
            if self._timer is threading.current_thread():
                self.end()


def _serve() -> None:
    from characters.pictures import decoding

    if sys.platform != "win32":
        os.nice(19)  # play comes first
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a server that is stopping finishes its requests
    with suppress(EOFError, BrokenPipeError):
        while True:
            function, args = pickle.load(sys.stdin.buffer)
            try:
                answer = getattr(decoding, function)(*args)
            except BadPicture as problem:
                answer = problem
            pickle.dump(answer, sys.stdout.buffer)
            sys.stdout.buffer.flush()


child = Child()
atexit.register(child.end)

if __name__ == "__main__":
    _serve()
