import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.test_game_night import faults

TV = {"width": 1920, "height": 1080}
SPILLS = """[...document.querySelectorAll("[data-fit]")]
    .filter((part) => part.scrollHeight > part.clientHeight + 1).map((part) => part.id)"""


def tv_link(gm):
    gm.press("Invite")
    link = gm.page.get_by_role("link", name="TV view").get_attribute("href")
    gm.press("Close")
    return link


@pytest.fixture
def tv(visit, gm):
    screen = visit("the TV", TV)
    screen.link = tv_link(gm)
    return screen


def test_an_open_roll_is_large_and_a_long_post_fits(server, gm, tv):
    tv.page.emulate_media(reduced_motion="reduce")
    tv.page.goto(tv.link)
    gm.press("Roll me a hero")
    server.load_dice(2, 4, 6)
    gm.press("Roll 3 dice")
    dice = tv.page.locator(".turn [data-face]")
    expect(dice).to_have_count(3)
    assert min(die.bounding_box()["width"] for die in dice.all()) >= 120
    assert faults(tv) == []

    gm.pick(6)
    gm.say("The tide comes in. " * 50 + "And goes out.")
    expect(tv.page.locator(".newest")).to_contain_text("And goes out.")
    assert tv.page.evaluate(SPILLS) == []
    assert faults(tv) == []


@pytest.mark.parametrize("by", ["socket", "polling"])
def test_it_follows_only_what_is_public_until_its_link_is_renewed(gm, tv, by):
    frames = []
    if by == "polling":
        tv.page.route_web_socket(re.compile("/socket"), lambda socket: socket.close())
    tv.page.on("websocket", lambda ws: ws.on("framereceived", lambda text: frames.append(text)))
    tv.page.goto(tv.link)
    gm.say("Dusk")
    expect(tv.page.get_by_text("Dusk")).to_be_visible()
    gm.say("/secret d20 xambush")
    gm.say("Night falls")
    expect(tv.page.get_by_text("Night falls")).to_be_visible()
    screens = [frame for frame in frames if "Dusk" in frame]
    assert len(screens) == (2 if by == "socket" else 0)

    gm.press("Invite")
    gm.press("Renew the TV's link")
    expect(tv.page.get_by_text("no longer works")).to_be_visible()
    assert "Night falls" not in tv.page.content()


def test_it_stays_awake_and_comes_back_after_a_restart(server, host, tv):
    tv.page.add_init_script("navigator.wakeLock.request = async (kind) => (window.awake = kind)")
    tv.page.goto(tv.link)
    assert tv.page.evaluate("window.awake") == "screen"
    server.kill()
    expect(tv.page.get_by_role("status")).to_contain_text("Trying again")
    server.start()
    host.do("say", text="Dawn")
    expect(tv.page.get_by_text("Dawn")).to_be_visible()
    expect(tv.page.get_by_role("status")).to_be_empty()


def test_a_shown_picture_fills_it_for_a_while(gm, tv):
    tv.page.clock.install()
    tv.page.goto(tv.link)
    content = io.BytesIO()
    Image.new("RGB", (640, 480), "teal").save(content, "PNG")
    file = {"name": "tide.png", "mimeType": "image/png", "buffer": content.getvalue()}
    gm.page.get_by_label("Picture", exact=True).set_input_files(file)
    gm.enter("The tide chart")
    picture = tv.page.locator(".shown img")
    expect(picture).to_have_js_property("naturalWidth", 640)
    assert picture.bounding_box()["height"] > 900
    tv.page.clock.fast_forward(21_000)
    expect(picture).to_be_hidden()
    expect(tv.page.get_by_text("The tide chart")).to_be_visible()
