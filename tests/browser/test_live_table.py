"""The table staying live through what real networks and real people do to it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.services import eventually


@pytest.fixture
def ana(visit, host):
    player = visit("Ana").take_over(host.invite("Ana"))
    player.make_rydu_hero("Kitsa")
    return player


def faces(locator):
    return locator.locator("[data-face]").evaluate_all("all => all.map(die => die.dataset.face)")


def test_three_friends_see_one_roll_with_a_gifted_die_and_it_outlasts_a_restart(
    visit, server, gm, ana
):
    ben = visit("Ben", PHONE).join(gm.invite_link())
    ben.press("Roll me a hero")
    server.load_dice(2, 4, 1, 6)
    ana.fill("What they attempt", "leap the chasm")
    ana.press("Roll 3 dice")
    ben.press("Give a Luck die")
    expect(ana.open_dice).to_have_count(4)
    ana.pick(4)
    for each in (gm, ana, ben):
        expect(each.entries.last).to_contain_text(re.compile(r"Hit.*\+1 Luck", re.DOTALL))
        assert (faces(each.entries.last), each.story()) == (["2", "4", "1", "6"], gm.story())

    told = gm.story()
    server.restart()
    ana.say("Still here?")
    expect(ben.entries.last).to_contain_text("Still here?")
    gm.page.reload()
    assert gm.story()[:-1] == told


def test_spent_luck_and_its_die_survive_a_reload(server, ana):
    server.load_dice(1, 2, 3, 5)
    ana.press("Roll 3 dice")
    ana.press("Add a Luck die")
    ana.page.reload()
    assert faces(ana.page.locator("#turn")) == ["1", "2", "3", "5"]
    expect(ana.page.locator("#turn")).to_contain_text("2 Luck")


def test_a_double_click_rolls_once_and_spends_once(ana):
    ana.button("Roll 3 dice").dblclick(delay=120)
    ana.button("Add a Luck die").dblclick(delay=120)
    ana.say("done")
    expect(ana.open_dice).to_have_count(4)


def test_an_update_leaves_typing_the_caret_and_a_half_built_roll(gm, ana):
    ana.page.get_by_role("radio", name="smooth talker").check()
    ana.fill("Message", "half a thought")
    ana.fill("What they attempt", "talk him down")
    ana.page.keyboard.press("Home")
    gm.press("Add a foe")
    gm.press_starting("Dragon")
    expect(ana.page.get_by_label("Against Dragon")).to_be_attached()
    ana.page.keyboard.type("I ")
    expect(ana.page.get_by_label("What they attempt")).to_have_value("I talk him down")
    expect(ana.page.get_by_label("Message")).to_have_value("half a thought")
    expect(ana.button("Roll 2 dice")).to_be_visible()


def test_a_phone_whose_socket_died_silently_catches_up_on_waking(visit, gm):
    ben, asleep, sockets = visit("Ben", PHONE), [], []

    def relay(socket):
        sockets.append(socket)
        server = socket.connect_to_server()
        server.on_message(lambda text: None if socket in asleep else socket.send(text))

    ben.page.route_web_socket(re.compile("/socket/"), relay)
    ben.join(gm.invite_link())
    expect(gm.page.get_by_role("img", name="Ben, here")).to_be_visible()
    asleep += sockets
    for number in (1, 2, 3):
        gm.say(f"/roll d6 number {number}")
    expect(ben.log.locator("[data-total]")).to_have_count(0)
    ben.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ben.log.locator("[data-total]")).to_have_count(3)
    assert ben.story() == gm.story()


def test_with_sockets_blocked_play_goes_on_by_polling(visit, host):
    ben = visit("Ben")
    ben.page.route_web_socket(re.compile("/socket/"), lambda socket: socket.close())
    # As on Safari before 17.4.
    ben.page.add_init_script("delete AbortSignal.any")
    ben.take_over(host.invite("Ben"))
    expect(ben.page.get_by_role("status")).to_contain_text("polling")
    host.do("say", text="Can you hear me?")
    expect(ben.entries.last).to_contain_text("Can you hear me?")


def test_a_closed_browser_shows_as_away_and_a_closed_second_tab_does_not(visit, gm, ana):
    ben = visit("Ben").join(gm.invite_link())
    second_tab = ana.context.new_page()
    second_tab.goto(ana.page.url)
    expect(second_tab.get_by_role("img", name="Ben, here")).to_be_visible()
    second_tab.close()
    ben.page.close()
    expect(gm.page.get_by_role("img", name="Ben, away")).to_be_visible()
    expect(gm.page.get_by_role("img", name="Ana, here")).to_be_visible()


def test_a_reader_keeps_their_place_while_entries_arrive(host, gm, ana):
    for number in range(36):
        host.do("say", text=f"line {number}")
    # With anything unread, the page would go to it by itself.
    eventually(lambda: not ana.page.evaluate("fetch('read').then(r => r.json())")["count"])
    ana.page.reload()
    ana.page.locator("#scroller").evaluate("scroller => scroller.scrollTo(0, 0)")
    expect(ana.log).to_contain_text("Session 1")
    line = ana.entries.filter(has_text="line 8")
    place = line.bounding_box()["y"]
    gm.say("/roll d6")
    expect(ana.button(re.compile("New entries"))).to_be_visible()
    assert line.bounding_box()["y"] == pytest.approx(place, abs=1)
    assert ana.story() == gm.story()


def test_the_logs_dom_stays_bounded(gm):
    gm.page.evaluate(
        """async () => {
            const box = document.querySelector("#composer textarea");
            for (let number = 0; number < 130; number++) {
                box.value = `line ${number}`;
                box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
            }
        }"""
    )
    expect(gm.entries.last).to_contain_text("line 129", timeout=60_000)
    expect(gm.entries).to_have_count(120)


def test_a_tap_shows_before_the_server_answers(ana):
    held = []
    ana.page.route("**/do/*", lambda route: held.append(route))
    with ana.page.expect_request("**/do/*"):
        ana.button("Roll 3 dice").click()
    expect(ana.button("Roll 3 dice")).to_have_class(re.compile("busy"))
    held[0].continue_()
    expect(ana.open_dice).to_have_count(3)


def test_a_refused_roll_stays_in_the_box(gm):
    gm.say("/roll 9999d6")
    expect(gm.page.get_by_role("alert")).to_contain_text("too many dice")
    expect(gm.page.get_by_label("Message")).to_have_value("/roll 9999d6")


def test_enter_that_confirms_an_input_candidate_sends_nothing(gm):
    gm.fill("Message", "りゅう")
    box = gm.page.get_by_label("Message")
    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(box).to_have_value("りゅう")
