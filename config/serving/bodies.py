"""The routes that take or give files: only they pass the usual limit, or queue apart."""

import re
from typing import NamedTuple

MEGABYTE = 1024 * 1024


class Limit(NamedTuple):
    stated: int  # what the sender is told
    body: int  # with room for the way that a form wraps it


USUAL = Limit(2 * MEGABYTE, 2 * MEGABYTE)

# Each route checks its own file's size. nginx's recipe in docs/hosting.md must allow the largest.
LARGER = {
    # A form may spell each pasted byte with three.
    r"/t/[^/]+/(do|ask)/\w*chart": Limit(5 * MEGABYTE, 16 * MEGABYTE),
    r"/adventures/|/t/[^/]+/do/add_adventure": Limit(50 * MEGABYTE, 51 * MEGABYTE),
    r"/t/[^/]+/pictures/|/heroes/\d+/do/portrait": Limit(25 * MEGABYTE, 26 * MEGABYTE),
}

# These may read or write pictures, or a whole log, for seconds on end.
SLOW = re.compile(
    r"POST (/t/[^/]+/(pictures/|do/add_adventure)|/heroes/(\d+/do/portrait)?|/adventures/)"
    r"|GET (/adventures/\d+/download|/account/data)"
    r"|GET /(t|watch)/[^/]+/journal/(markdown|html|zip|book)"
)


def limit_for(address: str) -> Limit:
    path = address.partition("?")[0]
    return next((limit for route, limit in LARGER.items() if re.fullmatch(route, path)), USUAL)
