"""Copies a whole database to a file and back, with each database's own means."""

import os
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from django.core.management import CommandError
from django.db import connection

from config.data import written_whole


class SqliteDump:
    name = "tableside.sqlite3"

    @property
    def files(self) -> list[Path]:
        live = connection.settings_dict["NAME"]
        return [Path(f"{live}{ending}") for ending in ("", "-wal", "-shm")]

    def write(self, path: Path) -> None:
        # One read transaction, so it is one moment's state, and no writer waits for it.
        with closing(sqlite3.connect(self.files[0])) as live, closing(sqlite3.connect(path)) as to:
            # The copy is only zipped. Forcing it to disk would keep play's commits waiting.
            to.execute("PRAGMA synchronous=OFF")
            live.backup(to)

    def check(self, path: Path) -> None:
        with closing(sqlite3.connect(path)) as copy:
            if (finding := copy.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(finding)

    def load(self, path: Path) -> None:
        connection.close()
        live, *journals = self.files
        with path.open("rb") as source, written_whole(live) as target:
            shutil.copyfileobj(source, target)
            for journal in journals:
                journal.unlink(missing_ok=True)


class PostgresDump:
    name = "postgresql.sql"

    def write(self, path: Path) -> None:
        # Only its owner could restore the comment on search's extension.
        self._run("pg_dump", "--no-owner", "--no-privileges", "--no-comments", f"--file={path}")

    def check(self, path: Path) -> None:
        """Loading is one transaction, so a bad dump changes nothing."""

    def load(self, path: Path) -> None:
        tables = map(connection.ops.quote_name, connection.introspection.table_names())
        clearing = [f"--command=DROP TABLE {table} CASCADE" for table in tables]
        fitted = self._without_unknown_settings(path)
        connection.close()
        strictly = ("--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1")
        self._run("psql", *strictly, *clearing, f"--file={fitted}")

    def _without_unknown_settings(self, path: Path) -> Path:
        """A newer pg_dump opens by setting parameters that this server may never have heard of."""
        with connection.cursor() as cursor:
            cursor.execute("SELECT lower(name) FROM pg_settings")
            known = {name.encode() for (name,) in cursor}
        fitted = path.with_suffix(".fitted.sql")
        with path.open("rb") as source, fitted.open("wb") as target:
            for line in source:
                setting = re.match(rb"SET ([a-z_]+) = ", line)
                if not setting or setting[1] in known:
                    target.write(line)
                if line.startswith(b"COPY "):
                    break  # from here on, a line may be a player's words
            shutil.copyfileobj(source, target)
        return fitted

    def _run(self, program: str, *options: str) -> None:
        if not shutil.which(program):
            raise CommandError(f"This needs {program}. Install PostgreSQL's client programs.")
        client = connection.client
        (_, *arguments), secrets = client.settings_to_cmd_args_env(
            connection.settings_dict, options
        )
        environment = {**os.environ, **(secrets or {})}
        done = subprocess.run(
            [program, *arguments], env=environment, capture_output=True, check=False
        )
        if done.returncode:
            raise CommandError(f"{program} failed: {done.stderr.decode(errors='replace').strip()}")


def for_this_site() -> SqliteDump | PostgresDump:
    return SqliteDump() if connection.vendor == "sqlite" else PostgresDump()
