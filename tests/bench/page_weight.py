"""What a real browser transfers to open a table, its players' pictures aside."""

from playwright.sync_api import sync_playwright

from tests.support.browser import DESKTOP, launch

_TRANSFERRED = """[...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource")]
    .filter((each) => !each.name.endsWith(".webp"))
    .reduce((sum, each) => sum + each.transferSize, 0)"""


def kilobytes(url, table):
    """On a first visit, and on a repeat one."""
    with sync_playwright() as playwright:
        context = launch(playwright).new_context(viewport=DESKTOP)
        context.add_cookies([{"name": "sessionid", "value": table["sessions"][0], "url": url}])
        sizes = []
        for _ in range(2):
            page = context.new_page()
            page.goto(f"{url}/t/{table['slug']}/", wait_until="networkidle")
            sizes.append(page.evaluate(_TRANSFERRED) / 1000)
        return sizes
