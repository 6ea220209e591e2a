"""Brings a site's database and static files up to this version of the code."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from config.ops import backups
from config.static_files import UsedStaticFiles


def migrate() -> Path | None:
    """Migrates if need be, and returns the backup that it made first."""
    executor = MigrationExecutor(connection)
    applied = executor.loader.applied_migrations
    require_known(applied, "This site's database")
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return None
    saved = None
    if applied and connection.vendor == "sqlite":
        saved = backups.save(backups.new_path("before-upgrade"))
    call_command("migrate", verbosity=0)
    return saved


def require_known(migrations: Iterable[tuple[str, str]], holder: str) -> None:
    loader = MigrationLoader(None)
    known = {*loader.disk_migrations}
    known.update(key for each in loader.disk_migrations.values() for key in each.replaces)
    if any(key not in known and key[0] in loader.migrated_apps for key in migrations):
        raise CommandError(
            f"{holder} comes from a newer version of Tableside. "
            "Install that version, or restore a backup from before the upgrade."
        )


def collect_static() -> None:
    """Hashing and compressing take seconds, so it is skipped when no file has changed."""
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        files = finder.list(UsedStaticFiles.ignore_patterns)
        for name, storage in sorted(files, key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    stamp = settings.STATIC_ROOT / "collected"
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_text(digest.hexdigest())
