import os
import warnings

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import DESKTOP, Visitor, find_chromium, launch
from tests.support.remote import Remote
from tests.support.server import Server


# For a module only: while Playwright's event loop runs, Django refuses to use the database.
@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        missing = "NO BROWSER TESTS RAN: put chromium on PATH, or set CHROMIUM to its location"
        warnings.warn(missing, stacklevel=1)
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture
def visit(browser, server):
    """Opens a browser for someone. A script error in any of them fails the test."""
    visitors = []

    def open_for(name, viewport=DESKTOP, **options):
        visitors.append(Visitor(browser, server.url, name, viewport, **options))
        return visitors[-1]

    server.load_dice()
    yield open_for
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def host(server):
    """The GM of a new Rydu table, with no browser."""
    return Remote(server).start()


@pytest.fixture
def gm(visit, host):
    return visit("Mara").take_over(host)
