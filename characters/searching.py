"""Text as a search compares it: with no case, accents, emphasis or typographer's marks."""

import unicodedata

_PLAINER = str.maketrans(
    dict(zip("‘’ʼ“”„‐–—øłđðħı", "'''\"\"\"---olddhi", strict=True))
    | {"æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys("*`~", "")
    | dict.fromkeys(map(chr, range(0x300, 0x370)), "")
)


class _Letters(dict[int, str]):
    """One at a time, so that a match can be traced back to the letters that made it."""

    def __missing__(self, code: int) -> str:
        plain = unicodedata.normalize("NFKD", chr(code)).casefold().translate(_PLAINER)
        if code <= 0xFFFF:
            self[code] = plain
        return plain


_LETTERS = _Letters()


def folded_letters(text: str) -> str:
    return text.translate(_LETTERS)


def folded(text: str) -> str:
    """Entries store this, so a change here needs a migration."""
    return " ".join(folded_letters(text).split())
