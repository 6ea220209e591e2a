"""Reads a pasted list: one entry a line, numbered, bulleted or plain."""

import re

from characters.text import LINE_LENGTH, tidy_line
from sessions.charts import Column, Row
from sessions.refusals import Refusal

MAX_ROWS = 200
MAX_FACES = 1000

_BULLET = re.compile(r"^(?:[•◦▪‣·●○■]\s*|[*+–—-]\s+)")
_NUMBERED = re.compile(
    r"\(?(?P<low>[0-9]{1,4})(?:\s?[-–—−‑]\s?(?P<high>[0-9]{1,4}))?"
    r"(?:(?P<mark>[.):](?![0-9])|\s[-–—|:=])\s*|\s+)(?P<text>\S.*)"
)
_HEADER = re.compile(r"1?d[0-9%]+\b.*|roll\b.{0,30}|#.*", re.IGNORECASE)


def read_chart(pasted: str) -> Column:
    lines = [_BULLET.sub("", tidy_line(line)) for line in pasted.splitlines()]
    lines = [line for line in lines if line]
    if len(lines) > 2 and _HEADER.fullmatch(lines[0]) and _is_numbered(lines[1:]):
        lines = lines[1:]
    if not 2 <= len(lines) <= MAX_ROWS:
        raise Refusal(f"A chart has from 2 to {MAX_ROWS} entries, one a line.")
    rows = _by_number(lines) if _is_numbered(lines) else tuple(Row(line) for line in lines)
    for number, row in enumerate(rows, 1):
        if len(row.text) > LINE_LENGTH:
            raise Refusal(f"Entry {number} is longer than {LINE_LENGTH} characters.")
    return rows


def _is_numbered(lines: list[str]) -> bool:
    """Numbers count as faces when they are marked as such, or count up: not in "3 goblins"."""
    found = [match for line in lines if (match := _NUMBERED.fullmatch(line))]
    marked = sum(bool(match["mark"] or match["high"]) for match in found)
    counts_up = [int(match["low"]) for match in found] == list(range(1, len(lines) + 1))
    opens_with_range = len(found) == len(lines) and marked > 0 and int(found[0]["low"]) <= 1
    return counts_up or opens_with_range or marked * 2 > len(lines)


def _by_number(lines: list[str]) -> Column:
    rows: list[Row] = []
    expected = None
    all_ones = all(line.startswith("1. ") for line in lines)  # as Markdown lists are written
    for line in lines:
        found = _NUMBERED.fullmatch(line)
        if not found:
            raise Refusal(f"“{line[:40]}” has no number, though the other lines do.")
        low, high = (
            100 if end == "00" and rows else int(end)
            for end in (found["low"], found["high"] or found["low"])
        )
        if high < low:
            raise Refusal(f"The range in “{line[:40]}” runs backwards.")
        if expected not in (None, low) and not all_ones:
            raise Refusal(f"“{line[:40]}” should start at {expected}, to follow the line before.")
        expected = high + 1
        rows.append(Row(found["text"], high - low + 1))
    if sum(row.weight for row in rows) > MAX_FACES:
        raise Refusal(f"A chart's numbers can cover {MAX_FACES} faces at most.")
    return tuple(rows)
