"""The data folder, which holds all that a site stores outside its database server."""

import os
import secrets
from pathlib import Path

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
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()
