"""What players typed, as Markdown that can't become a file's own structure."""

from sessions.drawing.markdown import CHAT
from sessions.journal import writing
from sessions.journal.text import LINE_BREAK, plain

__all__ = ["LINE_BREAK", "message", "plain", "starts_block"]


def message(text: str) -> str:
    """A message, as the page shows it."""
    return writing.write(CHAT.parse(text))


def starts_block(markdown: str) -> bool:
    """Whether it needs a line of its own."""
    return not writing.starts_with_words(writing.READER.parse(markdown))
