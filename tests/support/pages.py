"""A table page as the browser holds it, for checking updates without a browser."""

from bs4 import BeautifulSoup
from lxml.html import tostring

from tests.support.controls import parse, select

_PARTS = "#bar, #banners, .column > [id], #dock > div, #reminder, #voice, #log > article"


def soup(html):
    return BeautifulSoup(html, "html.parser")


def words(html):
    return " ".join(soup(html).get_text(" ").split())


class Page:
    def __init__(self, html):
        self.document = parse(html)
        self.revision = int(self.document.body.get("data-revision"))

    def apply(self, html):
        update = parse(html).body[0]
        log = self.document.get_element_by_id("log")
        if "data-whole" in update.attrib:
            del log[:]
        else:
            assert int(update.get("data-from")) <= self.revision
        self.revision = int(update.get("data-to"))
        for part in list(update):
            if (shown := self.document.get_element_by_id(part.get("id"), None)) is not None:
                part.tail = shown.tail
                shown.getparent().replace(shown, part)
            elif part.tag == "article":
                log.append(part)

    @property
    def parts(self):
        found = {part.get("id"): _markup(part) for part in select(self.document, _PARTS)}
        return found | {"revision": self.revision}


def _markup(part):
    return " ".join(tostring(part, encoding="unicode", with_tail=False).split())
