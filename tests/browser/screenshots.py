"""`make screenshots` takes the README's pictures from the demo."""

from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.support.browser import DESKTOP, PHONE, Visitor, launch
from tests.support.server import ROOT, Server

PICTURES = {
    "rydu": ("Kitsa", DESKTOP, "light"),
    "blindside": ("Sage", DESKTOP, "dark"),
    "phone": ("Tekan", PHONE, "light"),
}


def take_pictures(browser, url):
    Visitor(browser, url, "The GM").sit()
    seated = {
        picture: Visitor(browser, url, name, viewport, color_scheme=theme).sit()
        for picture, (name, viewport, theme) in PICTURES.items()
    }
    for picture, visitor in seated.items():
        visitor.page.wait_for_timeout(1000)  # for fonts, and for who is here
        visitor.page.screenshot(path=ROOT / "docs" / "images" / f"{picture}.png")


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        Server(folder, "demo") as demo,
        sync_playwright() as driver,
    ):
        take_pictures(launch(driver), demo.url)
