import re

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("by", ["socket", "polling"])
def test_the_gm_puts_the_public_view_on_a_screen_until_the_link_is_renewed(gm, by):
    gm.press("Invite")
    gm.page.get_by_text("Spectators, renewing and locking").click()
    link = gm.page.get_by_label("Watch-only link").input_value()
    gm.press("Close")
    screen, frames = gm.context.new_page(), []
    if by == "polling":
        screen.route_web_socket(re.compile("/socket/"), lambda socket: socket.close())
    screen.on("websocket", lambda ws: ws.on("framereceived", lambda text: frames.append(text)))
    screen.goto(link)
    expect(screen.get_by_role("img", name="Mara, here")).to_be_visible()

    gm.say("/secret d20 xambush")
    gm.say("Night falls")
    expect(screen.get_by_role("log")).to_contain_text("Night falls")
    assert "xambush" not in screen.content() + "".join(frames)
    assert ("Night falls" in "".join(frames)) == (by == "socket")

    gm.press("Invite")
    gm.page.get_by_text("Spectators, renewing and locking").click()
    gm.press("Renew every link")
    expect(screen.get_by_role("alert")).to_contain_text("link no longer works")
    expect(screen.get_by_role("log", include_hidden=True)).not_to_contain_text("renews")
