from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

ZONE = "Australia/Darwin"


def test_an_entry_says_when_it_was_made_in_the_readers_zone(visit, host):
    mara = visit("Mara", timezone_id=ZONE).take_over(host)
    mara.say("Night falls.")
    time = mara.entries.filter(has_text="Night falls.").locator("time")
    made = datetime.fromisoformat(time.get_attribute("datetime")).astimezone(ZoneInfo(ZONE))
    for days, told in enumerate((f"{made:%H:%M}", f"yesterday {made:%H:%M}", f"{made:%A}")):
        mara.page.clock.set_fixed_time(made + timedelta(days=days))
        mara.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(time).to_have_text(told)
    assert {each["name"]: each["value"] for each in mara.context.cookies()}["zone"] == ZONE
