"""Finds the `> [!secret]` blocks of a text.

They are found line by line and not by the Markdown grammar, so that nothing typed around one (an
open code fence, a list, a missing `>`) can bring it into view. A block runs to the next empty line.
"""

import hashlib
import re
from difflib import SequenceMatcher
from typing import NamedTuple

_OPENING = re.compile(
    r"(?P<lead>[\s>*+\-\d.)]*+)\[![ \t]*+(?P<word>secrets?|revealed)[ \t]*+\][+-]?(?P<title>.*)",
    re.IGNORECASE,
)
_QUOTE_MARK = re.compile(r"^[ \t]*+> ?")
_BETWEEN_PARAGRAPHS = re.compile(r"(?<=\S)\n\n(?=[ \t]*+\S)")
_MOST_COMPARED = 500  # paragraphs, since comparing costs the square of their number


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
    runs: list[tuple[str, list[str]]] = [("", [])]
    for line in text.split("\n"):
        if opening := _OPENING.match(line):
            runs.append(("revealed" if opening["word"].lower() == "revealed" else "secret", [line]))
        elif runs[-1][0] and not line.strip():
            runs.append(("", []))
        elif runs[-1][1] or line.strip():
            runs[-1][1].append(line)
    return [Part("\n".join(lines).rstrip(), kind) for kind, lines in runs if lines]


def join(parts: list[Part]) -> str:
    return "\n\n".join(part.source for part in parts)


def secrets_in(text: str) -> list[Part]:
    return [part for part in split(text) if part.is_secret] if "[!" in text else []


def without_secrets(text: str) -> str:
    """With no gap to show where one stood."""
    return join([part for part in split(text) if not part.is_secret]) if "[!" in text else text


def woven(public: str, whole: str) -> str:
    """A new public text, with the secrets of the old one each put back near where it stood."""
    if not secrets_in(whole):
        return public
    if public == without_secrets(whole):
        return whole
    old: list[str] = []
    secrets: list[tuple[int, str]] = []
    for part in split(whole):
        if part.is_secret:
            secrets.append((len(old), part.source))
        else:
            old += _BETWEEN_PARAGRAPHS.split(part.source)
    new = _BETWEEN_PARAGRAPHS.split(public) if public else []
    places = _places(old[:_MOST_COMPARED], new[:_MOST_COMPARED])
    end = len(new)
    for after, source in reversed(secrets):
        new.insert(places.get(after, end), source)
    return "\n\n".join(new)


def _places(old: list[str], new: list[str]) -> dict[int, int]:
    """For each gap between the old paragraphs, the gap that it has become."""
    places = {0: 0}
    for _, old_start, old_end, start, end in SequenceMatcher(None, old, new).get_opcodes():
        for step in range(1, old_end - old_start + 1):
            places[old_start + step] = min(start + step, end)
    return places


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
