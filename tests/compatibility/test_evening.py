"""A short evening in real Firefox and real WebKit. Set SCREENSHOTS to a folder for pictures."""

import base64
import os
from pathlib import Path

import pytest

from tests.compatibility import engines
from tests.compatibility.player import Player
from tests.support.remote import Remote
from tests.support.server import Server
from tests.support.services import eventually

pytestmark = pytest.mark.other_browsers


@pytest.fixture(params=["firefox", "webkit"])
def ana(request, tmp_path_factory):
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as driver:
        driver.set_window_rect(width=1360, height=900)
        yield Player(driver)
        if folder := os.environ.get("SCREENSHOTS"):
            take = getattr(driver, "get_screenshot_as_base64", None) or driver.screenshot
            Path(folder, f"{request.param}.png").write_bytes(base64.b64decode(take()))


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as running:
        yield running
        assert "Traceback" not in running.log


def test_a_friend_joins_rolls_picks_whispers_and_outlasts_a_restart(server, ana):
    gm = Remote(server).start("rydu")
    ben = gm.invite("Ben")

    ana.driver.get(gm.invite_link)
    ana.type("Your name", "Ana")
    ana.press("Join")
    # WebKit's driver doesn't wait for the next page, whose buttons need its scripts.
    eventually(lambda: ana.read("#log", "document.readyState") == "complete")
    ana.press("Roll me a hero")
    ana.sees("Ana brings")
    assert ana.read("body", "getComputedStyle(it).backgroundColor") != "rgba(0, 0, 0, 0)"

    server.load_dice(2, 4, 6)
    ana.press("Roll 3 dice")
    ana.click('//button[@data-face="4"]')
    ana.sees("+1 Luck")
    assert "+1 Luck" in ben.sees()

    ana.choose("Whisper to Ben")
    ana.say("The key is under the mat")
    ana.sees("whispers to Ben")
    assert "under the mat" in ben.sees()
    assert "under the mat" not in gm.invite("Cy").sees()

    gm.do("say", text="A bell rings")
    ana.sees("A bell rings")

    server.kill()
    ana.sees("Can't reach the table", within="#connection")
    server.start()
    gm.do("say", text="While you were away")
    ana.sees("While you were away")
    # It stays filled for as long as the page is polling.
    eventually(lambda: ana.read("#connection", "it.textContent") == "")

    one_line = ana.read("#composer textarea", "it.offsetHeight")
    ana.type("Message", "and on we go, " * 14)
    eventually(lambda: ana.read("#composer textarea", "it.offsetHeight") > one_line)
