"""`[[Name]]` and `[[Name|other words]]`, which point at a table's prep by name."""

import re
from typing import NamedTuple

_PICTURE_FILE = r"[^\[\]()\n|:]{1,200}\.(?:png|jpe?g|gif|webp|avif|svg)"
# As `![[tides.png|300]]` or `![The tides](img/tides.png)`.
PICTURE = re.compile(
    rf"!\[\[(?P<file>{_PICTURE_FILE})(?:\|[^\[\]\n]*+)?\]\]"
    rf"|!\[(?P<words>[^\[\]\n]*+)\]\((?P<path>{_PICTURE_FILE})\)",
    re.IGNORECASE,
)
LINK = re.compile(rf"(?<!\\)\[\[(?!{_PICTURE_FILE}[|\]])([^\[\]\n`]++)\]\]", re.IGNORECASE)


class Link(NamedTuple):
    name: str
    words: str = ""  # shown in place of the name

    @classmethod
    def read(cls, inside: str) -> "Link":
        name, _, words = inside.replace("\\|", "|").partition("|")
        return cls(name.strip(), words.strip())


def folded(name: str) -> str:
    """A name as it is compared: in any case, and with either kind of apostrophe."""
    return " ".join(name.replace("‘", "'").replace("’", "'").casefold().split()).strip('"“”')


def as_words(text: str) -> str:
    def words(found: re.Match[str]) -> str:
        link = Link.read(found[1])
        return link.words or link.name

    return LINK.sub(words, text)
