import json
import sqlite3
import tempfile
import time
import zlib
from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from django.db.models import BigIntegerField, F, Value
from django.db.models.functions import Greatest

from config.data import keep_secret_key
from config.ops import backups, dumps, locks, upgrade
from sessions.models import Presence, Table

REVISION_JUMP = 1_000_000
_STILL_RUNNING = "Tableside is running on this site. Stop every server, then restore."


class Command(BaseCommand):
    help = "Puts a backup in place of a stopped site, after saving what it replaces."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("backup", type=Path, help="a file made by `tableside backup`")

    def handle(self, *, backup: Path, **_: Any) -> None:
        with (
            locks.starting(),
            locks.running(alone=True, refusal=_STILL_RUNNING),
            tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as scratch,
        ):
            copy, key = self.unpack(backup, scratch)
            try:
                self.save_what_is_there()
                dumps.for_this_site().load(copy)
            except OSError as error:
                raise CommandError(f"Nothing was restored: {error}") from None
            keep_secret_key(settings.DATA_DIR, key)
            call_command("migrate", verbosity=0)
            leave_open_pages_behind()
        self.stdout.write(f"Restored {backup}")
        if settings.SECRET_KEY_IS_GIVEN and key != settings.SECRET_KEY:
            self.stderr.write(
                "TABLESIDE_SECRET_KEY isn't the backup's key, so everyone would be signed out. "
                f"Unset it, or set it to the text of {settings.DATA_DIR / backups.KEY}."
            )

    def unpack(self, backup: Path, scratch: str) -> tuple[Path, str]:
        dump = dumps.for_this_site()
        try:
            with ZipFile(backup) as archive:
                manifest = json.loads(archive.read(backups.MANIFEST))
                if manifest["database"] != dump.name:
                    raise CommandError(
                        f"{backup} holds {manifest['database']}, and this site is on "
                        f"{connection.display_name}. Check DATABASE_URL."
                    )
                migrations = [(app, name) for app, name in manifest["migrations"]]
                upgrade.require_known(migrations, str(backup))
                copy = Path(archive.extract(dump.name, scratch))
                dump.check(copy)
                return copy, archive.read(backups.KEY).decode()
        except OSError as error:
            raise CommandError(f"Nothing was restored: {error}") from None
        except (BadZipFile, zlib.error, KeyError, ValueError, sqlite3.Error) as error:
            raise CommandError(
                f"{backup} is damaged, or isn't a Tableside backup ({error}). Nothing was restored."
            ) from None

    def save_what_is_there(self) -> None:
        try:
            if not backups.applied_migrations():
                return
            saved = backups.save(backups.new_path("before-restore"))
        except (DatabaseError, sqlite3.DatabaseError):
            if connection.vendor != "sqlite":
                raise
            saved = backups.save_damaged(backups.new_path("damaged"))
        self.stdout.write(f"Saved the site as it was to {saved}")


def leave_open_pages_behind() -> None:
    """No open page may take a restored revision for one that it has seen.

    The clock sees to that even when the same backup is restored twice.
    """
    clock = Value(time.time_ns() // 1_000_000, BigIntegerField())
    Table.objects.update(revision=Greatest(F("revision") + REVISION_JUMP, clock))
    Presence.objects.all().delete()
