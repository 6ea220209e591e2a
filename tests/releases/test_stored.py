"""What each release stored still opens, whole."""

import json
import sqlite3
from contextlib import closing

import pytest

from characters import hero_files
from tests.releases.store import HERE, SECRET_KEY
from tests.support.factories import PlayerFactory
from tests.support.pages import soup
from tests.support.remote import Remote
from tests.support.server import Server

RELEASES = sorted(path.parent for path in HERE.glob("*/site.sql"))
HERO_FILES = sorted(HERE.glob("*/heroes/*.json"))


def holds(new, old):
    """Whether all that was stored is still there. A later release may add fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], old[key]) for key in old.keys() - {"version"})
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def row_counts(path):
    with closing(sqlite3.connect(path)) as database:
        names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {n: database.execute(f'SELECT count(*) FROM "{n}"').fetchone()[0] for (n,) in names}


def returning(server, table, who):
    player = Remote(server)
    player.cookies["sessionid"], player.table = table["sessions"][who], table["path"]
    return player


def test_something_is_stored():
    assert RELEASES
    assert HERO_FILES


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_stored_site_upgrades_and_play_carries_on(release, tmp_path):
    path = tmp_path / "tableside.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        database.executescript((release / "site.sql").read_text("utf-8"))
        database.executescript("UPDATE django_session SET expire_date = '9000-01-01 00:00:00'")
    stored = row_counts(path)

    with Server(tmp_path, DATABASE_URL="", TABLESIDE_SECRET_KEY=SECRET_KEY) as server:
        now = row_counts(path)
        assert [name for name, count in stored.items() if now.get(name, 0) < count] == []
        # This reads every field of every row with today's models.
        dump = server.run("dumpdata")
        assert dump.returncode == 0, dump.stderr
        entries = [row for row in json.loads(dump.stdout) if row["model"] == "tables.entry"]
        tables = json.loads((release / "tables.json").read_text())
        titles = [entry["fields"]["card"].get("title", "") for entry in entries]
        assert titles == [title for table in tables for title in table["titles"]]

        for table in tables:
            gm, ana = (returning(server, table, who) for who in ("gm", "ana"))
            assert len(soup(gm.sees()).select("#log article")) == len(table["titles"])
            assert "Déjà vu" in ana.sees("journal/markdown")
            link = soup(ana.sees()).select_one('a[href$="/export"]')["href"]
            (file,) = release.glob(f"heroes/*-{link.split('/')[2]}.json")
            assert holds(json.loads(ana.request(link).text), json.loads(file.read_bytes()))
            ana.do(table["open"]["action"], **table["open"]["params"])


@pytest.mark.parametrize("path", HERO_FILES, ids=lambda path: f"{path.parts[-3]}/{path.stem}")
def test_a_stored_hero_file_imports_whole(path, db):
    hero = hero_files.read(path.read_bytes()).create(PlayerFactory())
    exported = hero_files.write(hero_files.HeroFile.of(hero))
    assert holds(json.loads(exported), json.loads(path.read_bytes()))
