"""A data folder that is migrated and collected once, and copied for each test's server."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).resolve().parents[2]
DATABASE = "tableside.sqlite3"
_SOURCES = ("static/**/*.*", "[cs]*/migrations/*.py", "games/*/migrations/*.py", "*.lock")
_PREPARE = "from config.management.commands.serve import Command; Command().prepare()"


def fill(data, *, with_database=True):
    """Adds what the folder lacks. Each site still makes its own secret key."""
    if not (data / "static" / "collected").exists():
        shutil.copytree(_site() / "static", data / "static", dirs_exist_ok=True)
    if with_database and not (data / DATABASE).exists():
        shutil.copyfile(_site() / DATABASE, data / DATABASE)


def _digest(*parts):
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


@cache
def _site():
    """Kept between runs, one for each checkout, until a file that it was made from changes."""
    site = Path(tempfile.gettempdir()) / f"tableside-prepared-{_digest(bytes(ROOT))}"
    sources = sorted(path for pattern in _SOURCES for path in ROOT.glob(pattern) if path.is_file())
    stamp = site / _digest(*(bytes(path) + path.read_bytes() for path in sources))
    with FileLock(site.with_suffix(".lock")):
        if not stamp.exists():
            shutil.rmtree(site, ignore_errors=True)
            chosen = {"TABLESIDE_DATA": str(site), "DJANGO_SETTINGS_MODULE": "config.settings"}
            subprocess.run(
                [sys.executable, "-c", f"import django; django.setup(); {_PREPARE}"],
                cwd=ROOT,
                env=os.environ | chosen | {"DATABASE_URL": ""},
                check=True,
            )
            stamp.touch()
    return site
