"""Playing by post, as far as only a browser shows it."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import PHONE

HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def ana(host):
    host.do("settings", name="The Salt Bell", pace="post")
    player = host.invite("Ana")
    traits = {"main_trait": "warrior", "second_trait": "talker", "third_trait": "puzzler"}
    player.do("make_hero", name="Zoë Klarot", **traits)
    return player


def unread_becomes(visitor, count):
    """As the server has it, which is what the player's other devices are told."""
    page = visitor.page
    for _ in range(100):
        if (found := page.request.get(f"{page.url}read").json()["count"]) == count:
            break
        page.wait_for_timeout(100)
    assert found == count


def test_a_player_lands_far_back_reads_on_and_jumps_to_the_latest(visit, host, ana):
    for number in range(1, 131):
        host.do("say", text=f"Post {number}.")
    phone = visit("Ana", PHONE).take_over(ana)
    expect(phone.log.get_by_text(re.compile(r"130 new since \d\d:\d\d"))).to_be_in_viewport()
    expect(phone.log.get_by_text("Post 1.")).to_be_in_viewport()
    expect(phone.page).to_have_title(re.compile(r"^\(1[12]\d\) The Salt Bell"))

    host.do("say", text="Meanwhile.")
    phone.entries.last.scroll_into_view_if_needed()
    expect(phone.log.get_by_text("Post 60.")).to_be_attached()
    expect(phone.log.get_by_text("Meanwhile.")).to_have_count(0)

    phone.press("Jump to the latest ↓")
    expect(phone.log.get_by_text("Meanwhile.")).to_be_in_viewport()
    unread_becomes(phone, 0)
    expect(phone.page).to_have_title(re.compile("^The Salt Bell"))


def test_a_background_tab_reads_nothing_until_it_is_looked_at(visit, host, ana):
    laptop = visit("Ana")
    laptop.page.add_init_script("navigator.setAppBadge = async (n) => { window.badge = n }")
    laptop.take_over(ana).page.evaluate(HIDE, True)
    for text in ("One.", "/secret d6", "Two."):
        host.do("say", text=text)
    expect(laptop.page).to_have_title(re.compile(r"^\(2\) "))
    assert laptop.page.evaluate("window.badge") == 2
    unread_becomes(laptop, 2)

    laptop.page.evaluate(HIDE, False)
    expect(laptop.log.get_by_text("2 new since")).to_be_in_viewport()
    unread_becomes(laptop, 0)
    expect(laptop.page).to_have_title(re.compile("^The Salt Bell"))


def test_a_post_is_written_on_a_phone(visit, host, ana):
    phone = visit("Mara", PHONE).take_over(host)
    phone.box.press_sequentially("The *bell* rings.\n\nWell, @zoe k")
    phone.page.get_by_role("option", name="Zoë Klarot").tap()
    written = "The *bell* rings.\n\nWell, @Zoë Klarot "
    expect(phone.box).to_have_value(written)

    phone.page.reload()
    expect(phone.box).to_have_value(written)
    expect(phone.page.locator("#voice-face")).to_be_in_viewport(ratio=1)
    phone.press("Preview")
    preview = phone.page.get_by_role("region", name="How it will read")
    expect(preview.locator("em")).to_have_text("bell")
    phone.press("Send")
    expect(phone.entries.last).to_contain_text("Well, @Zoë Klarot")
    expect(preview).to_be_hidden()
    expect(phone.page.get_by_text("Waiting for Zoë Klarot")).to_be_visible()


def test_a_keyboard_completes_a_name_and_the_card_answers_it(visit, host, ana):
    gm, phone = visit("Mara").take_over(host), visit("Ana", PHONE).take_over(ana)
    gm.box.press_sequentially("@kla")
    expect(gm.page.get_by_role("option", name="Zoë Klarot")).to_be_visible()
    gm.box.press("Enter")
    expect(gm.box).to_have_value("@Zoë Klarot ")
    gm.box.press("Enter")
    phone.press("Reply")
    expect(phone.box).to_be_focused()

    gm.press("Call Zoë Klarot")
    gm.press("Call for it")
    expect(phone.page.get_by_role("region", name="Your move")).to_contain_text("calls for a roll")
    expect(phone.button("Roll…")).to_have_count(1)
    phone.press("Roll…")
    expect(phone.button("Roll 3 dice")).to_be_visible()


def test_a_picture_is_sent_by_one_button(visit, host, ana):
    phone, picture = visit("Mara", PHONE).take_over(host), io.BytesIO()
    Image.new("RGB", (60, 40)).save(picture, "PNG")
    phone.box.fill("The stair, at low water.")
    file = {"name": "stair.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    phone.page.get_by_label("Picture", exact=True).set_input_files(file)
    expect(phone.button("Discard")).to_be_visible()
    phone.button("Send").click()
    expect(phone.entries.last).to_contain_text("The stair, at low water.")
