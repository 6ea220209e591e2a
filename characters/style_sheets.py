"""A style sheet may be a list of `@import` lines, each of which would cost a round trip."""

import posixpath
import re
from collections.abc import Callable

_IMPORT = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)
_RELATIVE_URL = re.compile(r'url\("(?![#/]|data:)([^"]+)"\)')


def whole(name: str, read: Callable[[str], str], into: str = "") -> str:
    """With its imports written into it. `read` gives a static file's text."""
    into = into or name

    def named(found: re.Match[str]) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(name), found[1]))

    def rebased(found: re.Match[str]) -> str:
        return f'url("{posixpath.relpath(named(found), posixpath.dirname(into))}")'

    text = _RELATIVE_URL.sub(rebased, read(name))
    return _IMPORT.sub(lambda found: whole(named(found), read, into), text)
