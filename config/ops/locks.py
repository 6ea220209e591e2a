"""Keeps a site's processes out of each other's way. A lock ends with its process.

Files in the data folder do it on one machine, and PostgreSQL's advisory locks across several.
"""

import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from filelock import FileLock, Timeout

_STARTING, _RUNNING = 0x7AB1E51DE0, 0x7AB1E51DE1


@contextmanager
def starting() -> Iterator[None]:
    """One process at a time migrates, collects static files or restores."""
    with FileLock(settings.DATA_DIR / "starting.lock"), ExitStack() as held:
        if connection.vendor == "postgresql":
            from config.ops.postgresql.lock import own_session  # SQLite sites never load psycopg

            held.enter_context(own_session()).execute("SELECT pg_advisory_lock(%s)", [_STARTING])
        yield


@contextmanager
def running(*, alone: bool, refusal: str) -> Iterator[None]:
    """Counts this process as using the site. Enter it inside `starting()`."""
    folder = settings.DATA_DIR / "running"
    folder.mkdir(exist_ok=True)
    others = [path for path in folder.iterdir() if _is_held(path)]
    if any(alone or path.suffix == ".alone" for path in others):
        raise CommandError(refusal)
    name = f"{uuid.uuid4().hex}.{'alone' if alone else 'shared'}"
    with FileLock(folder / name), ExitStack() as held:
        if connection.vendor == "postgresql":
            from config.ops.postgresql.lock import KeptLock

            held.enter_context(KeptLock(_RUNNING, alone=alone, refusal=refusal))
        yield


def _is_held(path: Path) -> bool:
    try:
        FileLock(path).acquire(blocking=False).lock.release()
    except Timeout:
        return True
    path.unlink(missing_ok=True)
    return False
