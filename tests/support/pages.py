"""A table page as the browser holds it, for checking updates without a browser."""

from bs4 import BeautifulSoup

_PARTS = "#bar, #banners, .column > [id], #dock > div, #reminder, #voice, #log > article"


def soup(html):
    return BeautifulSoup(html, "html.parser")


def words(html):
    return " ".join(soup(html).get_text(" ").split())


class Page:
    def __init__(self, html):
        self.document = soup(html)
        self.revision = int(self.document.body["data-revision"])

    def apply(self, html):
        update = soup(html).div
        log = self.document.find(id="log")
        if update.has_attr("data-whole"):
            log.clear()
        else:
            assert int(update["data-from"]) <= self.revision
        self.revision = int(update["data-to"])
        for part in update.find_all(recursive=False):
            if shown := self.document.find(id=part["id"]):
                shown.replace_with(part)
            elif part.name == "article":
                log.append(part)

    @property
    def parts(self):
        found = {part["id"]: " ".join(str(part).split()) for part in self.document.select(_PARTS)}
        return found | {"revision": self.revision}
