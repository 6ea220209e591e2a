"""The pictures that a text names, as `![[tides.png]]` or `![](img/tides.png)`."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import PurePosixPath
from urllib.parse import unquote

from characters.text import tidy_line
from sessions.adventures.limits import MAX_ZIPPED_FILES
from sessions.models import Item

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".heic", ".bmp", ".svg")

_REFERENCE = re.compile(
    r"!\[\[(?P<embed>[^\[\]|\n]++)[^\[\]\n]*+\]\]"
    r"|!\[[^\[\]\n]*+\]\(\s?<?(?P<address>(?:[^()<>\"\n]|\([^()\n]*+\))++)"
)


def is_picture(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def picture_key(name: str) -> str:
    """A picture is found by its file's name, in any folder and any case."""
    return tidy_line(PurePosixPath(name.replace("\\", "/")).name).casefold()


def pictures_named(text: str) -> Iterator[Item]:
    for number, line in enumerate(text.split("\n"), 1):
        for found in _REFERENCE.finditer(line):
            name = (found["embed"] or unquote(found["address"])).rstrip("\\").strip()
            if found["address"] or is_picture(name):
                yield Item(name, line=number)


def missing_pictures(text: str, names: Iterable[str]) -> Iterator[str]:
    have = set(map(picture_key, names))
    for item in islice(pictures_named(text), MAX_ZIPPED_FILES):
        if re.match(r"https?:|data:", item.name):
            yield item.about("This site shows no picture from elsewhere. Zip a copy with the file.")
        elif picture_key(item.name) not in have:
            yield item.about("This picture is missing. To bring it, zip it with the file.")
