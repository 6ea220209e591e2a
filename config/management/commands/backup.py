import os
import sqlite3
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from zipfile import is_zipfile

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import Error

from config.ops import backups


class Command(BaseCommand):
    help = "Saves the database and the secret key to one file. People can play meanwhile."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "to", nargs="?", type=Path, help="a file or a folder (default: backups/ in the data)"
        )

    def handle(self, *, to: Path | None, **_: Any) -> None:
        if sys.platform != "win32":
            os.nice(19)  # people may be playing
        try:
            if not backups.applied_migrations():
                raise CommandError(
                    f"There is no site to back up with the data folder {settings.DATA_DIR}. "
                    "Give this command the same TABLESIDE_DATA and DATABASE_URL as the server."
                )
            if to is None or to.is_dir():
                to = backups.new_path("tableside", to)
            elif not to.parent.is_dir():
                raise CommandError(f"There is no folder {to.parent}.")
            elif to.exists() and not is_zipfile(to):
                raise CommandError(f"{to} exists and isn't a backup. Choose another name.")
            backups.save(to)
        except (OSError, Error, sqlite3.Error) as error:
            raise CommandError(f"No backup was made: {error}") from None
        self.stdout.write(f"Saved {to}")
