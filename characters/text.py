"""Text as people type and paste it, tidied the same way wherever it comes in."""

import re
import unicodedata

NAME_LENGTH = 60
LINE_LENGTH = 200
PROSE_LENGTH = 4000

# Control codes, lone surrogates, soft hyphens, zero-width spaces and direction overrides.
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2060\ufeff\ud800-\udfff]"
)


def tidy_prose(text: str) -> str:
    lines = (_UNSEEN.sub("", line) for line in text.splitlines())
    return unicodedata.normalize("NFC", "\n".join(lines)).strip()


def tidy_line(text: str) -> str:
    return " ".join(tidy_prose(text).split())


def counted(number: int, one: str, many: str = "") -> str:
    """counted(2, "die", "dice") is "2 dice"."""
    return f"{number} {one if number == 1 else many or one + 's'}"
