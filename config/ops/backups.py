"""A backup is a zip file of the database, the secret key and a list of the migrations."""

import json
import tempfile
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from config.data import written_whole
from config.ops import dumps

KEY = "secret-key"
MANIFEST = "backup.json"


def new_path(occasion: str, folder: Path | None = None) -> Path:
    folder = folder or settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    stem = f"{occasion}-{timezone.now():%Y-%m-%d-%H%M%S}"
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.zip" for n in count(1))
    return next(path for path in paths if not path.exists())


def applied_migrations() -> list[tuple[str, str]]:
    return list(MigrationRecorder(connection).applied_migrations())


def save(path: Path) -> Path:
    dump = dumps.for_this_site()
    manifest = {"format": 1, "database": dump.name, "migrations": applied_migrations()}
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        copy = Path(scratch) / dump.name
        dump.write(copy)
        with written_whole(path) as file, ZipFile(file, "w", ZIP_DEFLATED) as archive:
            archive.write(copy, dump.name)
            archive.writestr(KEY, settings.SECRET_KEY)
            archive.writestr(MANIFEST, json.dumps(manifest))
    return path


def save_damaged(path: Path) -> Path:
    """Keeps the bytes of a SQLite database that can't be read, for whoever can mend it."""
    with written_whole(path) as file, ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr(KEY, settings.SECRET_KEY)
        for each in filter(Path.exists, dumps.SqliteDump().files):
            archive.write(each, each.name)
    return path
