"""Plays on an installed copy: python -m tests.installed path/to/bin/tableside"""

import sys
import tempfile

from tests.support.pages import soup
from tests.support.remote import Remote, hears
from tests.support.server import Server


def play(server):
    visitor = Remote(server)
    games = soup(visitor.request("/").text).select('button[name="game"]')
    assert games
    for game in games:
        gm = Remote(server).start(game["value"])
        for asset in soup(gm.sees()).select("link[href], script[src]"):
            path = asset.get("href") or asset["src"]
            assert gm.request(path).status == 200, path
        gm.do("roll_hero")
        with gm.invite("Ana").socket() as live:
            gm.do("say", text="/roll 2d6")
            hears(live, "data-total")
        print(f"Played {game['value']}: a page, its static files and a live roll.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        installed = Server(folder, DATABASE_URL="", PYTHONPATH="")
        installed.program, installed.folder = [sys.argv[1]], folder
        with installed:
            play(installed)
