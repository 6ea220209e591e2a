import sqlite3
from contextlib import closing

from tests.support.server import ROOT, Server


def test_a_preview_from_1_0_0_is_a_hidden_room_with_its_way_in(tmp_path):
    copy = """INSERT INTO rydu_room SELECT NULL, 9, ?, 0, ?, ?, '', theme, impression, kind,
        feature, searched, treasure, treasure_taken, notes, stamp, table_id
        FROM rydu_room WHERE id = 1"""
    path = tmp_path / "tableside.sqlite3"
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript((ROOT / "tests/releases/1.0.0/site.sql").read_text("utf-8"))
        database.executemany(copy, [(0, 40, "E"), (1, None, "")])
    migrated = Server(tmp_path, DATABASE_URL="").run("migrate")
    assert migrated.returncode == 0, migrated.stderr
    read = "SELECT key, hidden, exits, exits_to_roll FROM rydu_room WHERE level = 9 ORDER BY x"
    with closing(sqlite3.connect(path)) as database:
        assert database.execute(read).fetchall() == [("40", 0, "E", 0), ("", 1, "W", 1)]
