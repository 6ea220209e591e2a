"""What only a browser shows of dice and words."""

from playwright.sync_api import expect

from tests.support.browser import PHONE

OUTLINE = "\n".join(f"{'  ' * level}- level {level}" for level in range(20))


def test_dice_and_words_keep_to_their_entries_on_a_phone(visit):
    ana = visit("Ana", PHONE).start("Rydu")
    ana.say("/roll 4d6dl")
    expect(ana.log.locator("s.die")).to_have_css("text-decoration-line", "line-through")

    ana.say("a" + "\u0301" * 200)
    expect(ana.entries.last.locator(".prose")).to_contain_text("á")
    expect(ana.entries.last.locator(".prose")).to_have_css("overflow-y", "clip")

    ana.say(f"{OUTLINE} for [[30d6]]")
    expect(ana.log.locator(".rolled [data-face]")).to_have_count(30)
    box = ana.log.locator(".rolled").bounding_box()
    assert box["width"] > 80
    assert box["x"] + box["width"] <= PHONE["width"]
