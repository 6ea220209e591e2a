"""Finds the `> [!secret]` blocks of a text.

They are found line by line and not by the Markdown grammar, so that nothing typed around one (an
open code fence, a list, a missing `>`) can bring it into view. A block runs to the next empty line.
"""

import hashlib
import re
from typing import NamedTuple

_OPENING = re.compile(
    r"(?P<lead>[\s>*+\-\d.)]*+)\[![ \t]*+(?P<word>secrets?|revealed)[ \t]*+\][+-]?(?P<title>.*)",
    re.IGNORECASE,
)
_QUOTE_MARK = re.compile(r"^[ \t]*+> ?")


class Part(NamedTuple):
    """A run of lines: ordinary text, a "secret", or a secret that has been "revealed"."""

    source: str
    kind: str = ""

    @property
    def is_secret(self) -> bool:
        return self.kind == "secret"

    @property
    def _opening(self) -> re.Match[str]:
        found = _OPENING.match(self.source)
        assert found
        return found

    @property
    def title(self) -> str:
        """The words beside its marker, unless they are all that it says."""
        return self._opening["title"].strip() if self.kind and self._below else ""

    @property
    def words(self) -> str:
        return (self._below or self._opening["title"].strip()) if self.kind else self.source

    @property
    def _below(self) -> str:
        return "\n".join(_QUOTE_MARK.sub("", line) for line in self.source.split("\n")[1:]).strip()

    @property
    def key(self) -> str:
        """Names it by what it says, so that a press on a stale page can't reveal another."""
        return hashlib.sha256(f"{self.title}\n{self.words}".encode()).hexdigest()[:12]

    def marked(self, kind: str) -> "Part":
        start, end = self._opening.span("word")
        return Part(self.source[:start] + kind + self.source[end:], kind)


def split(text: str) -> list[Part]:
    runs: list[tuple[str, list[str]]] = []
    for line in text.split("\n"):
        if opening := _OPENING.match(line):
            runs.append(("revealed" if opening["word"].lower() == "revealed" else "secret", [line]))
        elif not runs or (runs[-1][0] and not line.strip()):
            runs.append(("", [line]))
        else:
            runs[-1][1].append(line)
    parts = (Part("\n".join(lines).strip("\n"), kind) for kind, lines in runs)
    return [part for part in parts if part.source.strip()]


def join(parts: list[Part]) -> str:
    return "\n\n".join(part.source for part in parts)


def secrets_in(text: str) -> list[Part]:
    return [part for part in split(text) if part.is_secret] if "[!" in text else []


def without_secrets(text: str) -> str:
    """With no gap to show where one stood."""
    return join([part for part in split(text) if not part.is_secret]) if secrets_in(text) else text


def hidden_again(text: str) -> str:
    parts = split(text)
    if not any(part.kind == "revealed" for part in parts):
        return text
    return join([part.marked("secret") if part.kind else part for part in parts])


def told(parts: list[Part]) -> str:
    """Their words as ordinary Markdown, with no markers."""
    return "\n\n".join(
        f"**{part.title}**\n{part.words}" if part.title else part.words for part in parts
    )
