"""The data folder, which holds all that a site stores outside its database server."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import platformdirs
from filelock import FileLock


def data_folder() -> Path:
    chosen = os.environ.get("TABLESIDE_DATA") or platformdirs.user_data_dir("tableside")
    folder = Path(chosen).expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    """The site's key, made on first use. Without it every guest is signed out."""
    path = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        if not path.exists():
            keep_secret_key(folder, secrets.token_urlsafe(50))
        return path.read_text("utf-8").strip()


def keep_secret_key(folder: Path, key: str) -> None:
    with written_whole(folder / "secret-key") as file:
        file.write(key.encode())


@contextmanager
def written_whole(path: Path) -> Iterator[BinaryIO]:
    """A file that only its owner can read, and that appears complete or not at all."""
    descriptor, draft = tempfile.mkstemp(dir=path.parent, suffix=".partial")
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
