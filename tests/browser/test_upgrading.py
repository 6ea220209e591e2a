"""A page that is open while the site is upgraded reloads itself, once, and loses no words."""

import json
import re
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from threading import Thread
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.releases.store import HERE
from tests.support.browser import Visitor
from tests.support.server import Server

KEPT = HERE / "kept-1.0.0"


@contextmanager
def as_1_0_0(port, table):
    """Serves the page and scripts that it gave, and nothing else."""
    with ZipFile(KEPT / "page.zip") as kept:
        files = {f"/{name}": kept.read(name) for name in kept.namelist()}
    files[table["path"]] = files.pop("/page.html")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path in files else 503)
            self.send_header("Content-Type", guess_type(self.path)[0] or "text/html")
            self.send_header("Content-Security-Policy", "default-src 'self'")
            self.end_headers()
            self.wfile.write(files.get(self.path, b""))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as old:
        Thread(target=old.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            old.shutdown()


def test_1_0_0s_page_reloads_with_its_whisper_and_its_open_roll(browser, tmp_path):
    table = json.loads((KEPT / "sqlite.json").read_text())[0]
    server = Server(tmp_path, DATABASE_URL="")
    assert server.run("restore", KEPT / "sqlite.zip").returncode == 0
    ana = Visitor(browser, server.url, "Ana")
    cookie = {"name": "sessionid", "value": table["sessions"]["ana"], "url": server.url}
    ana.context.add_cookies([cookie])
    with as_1_0_0(server.port, table):
        ana.page.goto(server.url + table["path"])
    voice = ana.page.get_by_label("Speak as")
    (listener,) = voice.select_option(label="Whisper to Ben")
    ana.box.fill("I still have the")

    with server, ana.context:
        ana.page.evaluate("dispatchEvent(new Event('online'))")  # or it waits its turn to retry
        expect(ana.page.locator("html[data-edition]")).to_be_attached(timeout=60_000)
        expect(ana.box).to_have_value("I still have the")
        # If an update comes first, 1.0.0 loses the listener, and the whisper is held for nobody.
        expect(voice).to_have_value(re.compile(f"^({listener}|to:0)$"))
        ana.pick(5)
        expect(ana.entries.last).to_have_attribute("data-says", re.compile("1, 5, 6 · Hit"))
    assert ana.errors == []


def test_todays_page_reloads_for_a_later_release_once_its_form_is_closed(gm):
    gm.box.fill("Half a thought")
    gm.press("Make a hero")
    loads = []
    gm.page.on("load", loads.append)

    def as_if_outdated(route):
        route.continue_(url=re.sub(r"edition=\w*", "edition=earlier", route.request.url))

    gm.page.route("**/updates/*", as_if_outdated)
    gm.page.evaluate("""() => {
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function () { WebSocket.prototype.send = send; this.close(); };
        dispatchEvent(new Event("online"));
    }""")
    expect(gm.page.locator("#notices iframe")).to_be_attached()
    gm.fill("Name", "Kitsa")
    assert loads == []

    gm.page.unroute("**/updates/*")
    with gm.page.expect_event("load"):
        gm.press("Close")
    expect(gm.box).to_have_value("Half a thought")
    gm.say("Still here.")
    expect(gm.log).to_contain_text("Still here.")
    assert len(loads) == 1


@pytest.mark.parametrize("by", ["socket", "polling"])
@pytest.mark.parametrize("link", ["TV view", "Watch-only link"])
def test_a_screen_with_no_seat_reloads_once_and_goes_on_following(gm, link, by):
    gm.press("Invite")
    if link == "TV view":
        address = gm.page.get_by_role("link", name=link).get_attribute("href")
    else:
        address = gm.page.get_by_label(link).input_value()
    gm.press("Close")
    screen, loads = gm.context.new_page(), []
    if by == "polling":
        screen.route_web_socket(re.compile("/socket"), lambda socket: socket.close())
    # Outdated even after its reload, as it would be between two servers that differ.
    screen.add_init_script("""document.addEventListener("readystatechange", () => {
        document.documentElement.dataset.edition = "earlier";
    })""")
    screen.on("framenavigated", lambda frame: frame.parent_frame or loads.append(frame))
    screen.goto(address, wait_until="commit")
    while len(loads) < 2:
        screen.wait_for_event("framenavigated")

    gm.say("Still here.")
    expect(screen.locator("body")).to_contain_text("Still here.")
    assert len(loads) == 2
