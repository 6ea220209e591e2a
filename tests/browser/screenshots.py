"""`make screenshots` takes the README's pictures from the demo."""

from tempfile import TemporaryDirectory
from urllib.parse import urljoin

from playwright.sync_api import sync_playwright

from tests.support.browser import DESKTOP, PHONE, Visitor, launch
from tests.support.server import ROOT, Server

TV = {"width": 1280, "height": 720}
PICTURES = {
    "rydu": ("Kitsa", DESKTOP, "light"),
    "blindside": ("Sage", DESKTOP, "dark"),
    "phone": ("Tekan", PHONE, "light"),
}


def take_pictures(browser, url):
    gm = Visitor(browser, url, "The GM").sit()
    gm.press("Invite")
    tv = Visitor(browser, url, "The TV", TV, color_scheme="dark")
    tv.page.goto(urljoin(url, gm.page.get_by_role("link", name="TV view").get_attribute("href")))
    seated = {
        picture: Visitor(browser, url, name, viewport, color_scheme=theme).sit()
        for picture, (name, viewport, theme) in PICTURES.items()
    }
    for picture, visitor in (seated | {"tv": tv}).items():
        visitor.page.wait_for_timeout(1000)  # for fonts, and for who is here
        visitor.page.screenshot(path=ROOT / "docs" / "images" / f"{picture}.png")


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        Server(folder, "demo") as demo,
        sync_playwright() as driver,
    ):
        take_pictures(launch(driver), demo.url)
