"""Keeps a site's processes out of each other's way. A lock ends with its process.

Files in the data folder do it on one machine, and PostgreSQL's advisory locks across several.
"""

import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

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
            held.enter_context(_session()).execute("SELECT pg_advisory_lock(%s)", [_STARTING])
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
            take = "pg_try_advisory_lock" if alone else "pg_try_advisory_lock_shared"
            session = held.enter_context(_session())
            if not session.execute(f"SELECT {take}(%s)", [_RUNNING]).fetchone()[0]:
                raise CommandError(refusal)
        yield


def _is_held(path: Path) -> bool:
    try:
        FileLock(path).acquire(blocking=False).lock.release()
    except Timeout:
        return True
    path.unlink(missing_ok=True)
    return False


@contextmanager
def _session() -> Iterator[Any]:
    """A connection outside the pool, because an advisory lock belongs to its connection."""
    driver = connection.Database  # type: ignore[attr-defined]
    try:
        session = driver.connect(**connection.get_connection_params(), autocommit=True)
    except driver.OperationalError as error:
        raise CommandError(f"The database at DATABASE_URL can't be reached: {error}") from None
    try:
        yield session
    finally:
        session.close()
