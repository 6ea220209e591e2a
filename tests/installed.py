"""Plays on an installed copy: python -m tests.installed path/to/bin/tableside"""

import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support.pages import soup
from tests.support.remote import Remote, hears
from tests.support.server import ROOT, Server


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


def import_heroes(server):
    files = sorted((ROOT / "tests/releases/1.0.0/heroes").glob("*.json"))
    assert files
    owner = Remote(server)
    owner.request("/heroes/")
    start = b'--part\r\nContent-Disposition: form-data; name="file"; filename="hero.json"\r\n\r\n'
    for path in files:
        headers = owner.cookie_header | {
            "Content-Type": "multipart/form-data; boundary=part",
            "X-CSRFToken": owner.cookies["csrftoken"],
        }
        with closing(owner.connect()) as connection:
            body = start + path.read_bytes() + b"\r\n--part--\r\n"
            connection.request("POST", "/heroes/", body, headers)
            assert connection.getresponse().status == 302, path.name
    print(f"Imported {len(files)} hero files.")


def add_and_remove_a_game(server):
    def pip(*arguments):
        program = Path(server.program[0]).with_name("pip")
        subprocess.run([program, "--quiet", "--disable-pip-version-check", *arguments], check=True)

    pip("wheel", "--wheel-dir", server.folder, ROOT / "tests/games/nerve_wheel")
    (wheel,) = Path(server.folder).glob("*.whl")
    pip("install", wheel)
    with server:
        gm = Remote(server)
        assert "Start a Nerve table" in gm.request("/").text
        assert "--accent" in gm.request("/static/nerve/nerve.css").text
        gm.start("nerve").do("roll_hero")
        gm.do("nerve.start", **gm.buttons("nerve.start")[0])
    pip("uninstall", "--yes", "tableside-nerve")
    with server:
        assert "Start a Nerve table" not in gm.request("/").text
        assert "Nerve isn't installed" in soup(gm.request(gm.table).text).text
    pip("install", wheel)
    with server:
        gm.do("nerve.bank", **gm.buttons("nerve.bank")[0])
    print("Played a game from a wheel of its own, removed it, and carried on when it was back.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        installed = Server(folder, DATABASE_URL="", PYTHONPATH="")
        installed.program, installed.folder = [sys.argv[1]], folder
        with installed:
            play(installed)
            import_heroes(installed)
        add_and_remove_a_game(installed)
