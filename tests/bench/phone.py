"""A friend with a cold phone and a slow line, from the invite link to a seated hero."""

import time
from statistics import median

from playwright.sync_api import TimeoutError, expect, sync_playwright

from tests.bench.sites import Site
from tests.support.browser import PHONE, Visitor, launch

SLOW_LINE = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
FRIENDS = 5


def run(folder, report):
    with Site(folder) as site, sync_playwright() as playwright:
        browser = launch(playwright)
        gm = Visitor(browser, site.server.url, "Gil")
        gm.page.goto(site.server.url)
        gm.fill("Your name", gm.name)
        gm.button("Start a Rydu table").click()
        link = gm.invite_link()
        gm.context.close()
        visits = [arrive(browser, link, f"Friend {number}") for number in range(FRIENDS)]
        times = [took for took in visits if took]
        report(invite_to_hero_seconds=median(times), taps_ignored=FRIENDS - len(times))


def arrive(browser, link, name):
    """Each control is tapped once, the moment that it is drawn. None if a tap was ignored."""
    friend = Visitor(browser, link, name, PHONE)
    page = friend.page
    line = friend.context.new_cdp_session(page)
    line.send("Network.enable")
    line.send("Network.emulateNetworkConditions", SLOW_LINE)
    started = time.perf_counter()
    page.goto(link, wait_until="commit")
    friend.fill("Your name", name)
    friend.button("Join").click(no_wait_after=True)
    friend.button("Roll me a hero").click()
    try:
        page.wait_for_function("() => document.querySelector('#turn .builder')")
        took = time.perf_counter() - started
        expect(friend.button("Roll…")).to_be_visible()
        return took
    except TimeoutError:
        return None
    finally:
        friend.context.close()
