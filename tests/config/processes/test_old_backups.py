import json

from tests.releases.store import HERE
from tests.releases.test_stored import returning
from tests.support.pages import soup


def test_a_backup_from_1_0_0_restores_and_play_carries_on(site, database):
    url = database()
    backup = HERE / "kept-1.0.0" / ("postgresql.zip" if url else "sqlite.zip")
    server = site(DATABASE_URL=url)
    restored = server.run("restore", backup)
    assert restored.returncode == 0, restored.stderr
    server.launch().wait()

    for table in json.loads(backup.with_suffix(".json").read_text()):
        gm, ana = (returning(server, table, who) for who in ("gm", "ana"))
        assert "Déjà vu" in ana.sees()
        assert len(soup(gm.sees()).select("#log article")) == len(table["titles"])
        assert "Déjà" in soup(ana.sees("journal/?q=deja")).text
        assert json.loads(ana.sees("read"))["count"] == 0
        ana.do(table["open"]["action"], **table["open"]["params"])
        gm.do("say", text="We're back.")
        assert json.loads(ana.sees("read"))["count"] == 1
    assert "Traceback" not in server.log
