"""Reads a pasted list: one entry a line, numbered, bulleted or plain."""

import re

from characters.text import LINE_LENGTH, tidy_line
from sessions.charts import Column, Row
from sessions.refusals import Refusal

MAX_ROWS = 200
MAX_FACES = 1000

_DOTS = "•◦▪‣●○■►\uf0b7\uf0a7"  # the last two are a word processor's
_BULLET = re.compile(rf"^(?:[{_DOTS}·]\s*|[*+–—-]\s+)")
_RULED_LINE = re.compile(r"[\s|:=_,;–—-]*")
_FACES = r"\(?(?P<low>\d{1,4})(?:\s?(?:[-–—−‑‐]|to)\s?(?P<high>\d{1,4}))?"
_MARK = r"(?P<mark>[.):,;](?!\d)|\s[-–—|:=])"
_NUMBERED = re.compile(rf"{_FACES}(?:{_MARK}\s*|\s+)(?P<text>\S.*)")
_NUMBER_ALONE = re.compile(rf"{_FACES}[.):]?")
_D66 = [tens * 10 + units for tens in range(1, 7) for units in range(1, 7)]


def read_chart(pasted: str) -> Column:
    # A Markdown table has a bar at each end of a row, and a ruled line under its heading.
    lines = [tidy_line(line).strip("| ") for line in pasted.splitlines()]
    lines = [line for line in lines if not _RULED_LINE.fullmatch(line)]
    if len(lines) == 1:
        lines = _split_run_on(lines[0])
    lines = _without_heading(_with_their_numbers(_without_bullets(lines)))
    rows = _by_number(lines) if _is_numbered(lines) else tuple(Row(line) for line in lines)
    if not 2 <= len(rows) <= MAX_ROWS:
        raise Refusal(f"A chart has from 2 to {MAX_ROWS} entries, one a line.")
    for number, row in enumerate(rows, 1):
        if len(row.text) > LINE_LENGTH:
            raise Refusal(f"Entry {number} is longer than {LINE_LENGTH} characters.")
    return rows


def _split_run_on(line: str) -> list[str]:
    """A list that has lost its line breaks still has its bullets, or its "2." and "3."."""
    return re.split(rf" (?=[{_DOTS}])|(?<![-–]) (?=\d{{1,3}}(?:[-–]\d{{1,3}})?[.):] )", line)


def _without_bullets(lines: list[str]) -> list[str]:
    """Under a bullet, a line that opens in lower case is the rest of a wrapped entry."""
    bulleted = sum(bool(_BULLET.match(line)) for line in lines) > 1
    entries: list[str] = []
    for line in lines:
        if bulleted and entries and line[0].islower():
            entries[-1] += f" {line}"
        else:
            entries.append(_BULLET.sub("", line))
    return [entry for entry in entries if entry]


def _with_their_numbers(lines: list[str]) -> list[str]:
    """A table that is copied cell by cell has each number on a line of its own."""
    alone = [index for index, line in enumerate(lines) if _NUMBER_ALONE.fullmatch(line)]
    ends = [*alone[1:], len(lines)]
    if len(alone) < 2 or any(end - start < 2 for start, end in zip(alone, ends, strict=True)):
        return lines
    rows = [" ".join(lines[start:end]) for start, end in zip(alone, ends, strict=True)]
    return rows if _is_numbered(rows) else lines


def _without_heading(lines: list[str]) -> list[str]:
    """Drops a title and column headings from above a list that is numbered from 1."""
    for start, line in enumerate(lines[:3]):
        if found := _NUMBERED.fullmatch(line):
            opens_list = int(found["low"]) <= 1 and _is_numbered(lines[start:])
            return lines[start:] if opens_list else lines
    return lines


def _is_numbered(lines: list[str]) -> bool:
    """Numbers count as faces when they are marked as such, or count up: not in "3 goblins"."""
    found = [match for line in lines if (match := _NUMBERED.fullmatch(line))]
    if len(found) < 2:
        return False
    lows = [int(match["low"]) for match in found]
    marked = sum(bool(match["mark"] or match["high"]) for match in found)
    counts_up = lows in (list(range(1, len(lows) + 1)), _D66) and len(found) * 2 > len(lines)
    opens_at_one = lows[0] <= 1 and _NUMBERED.fullmatch(lines[0]) is not None
    return counts_up or (opens_at_one and marked > 0) or marked * 2 > len(lines)


def _by_number(lines: list[str]) -> Column:
    entries = _numbered_entries(lines)
    lows = [low for low, _, _ in entries]
    # Markdown may number every line 1, and a d66 chart skips from 16 to 21. Both are even.
    if lows == _D66 or all(low == high == 1 for low, high, _ in entries):
        return tuple(Row(text) for _, _, text in entries)
    expected = min(lows[0], 1)
    for low, high, text in entries:
        if high < low:
            raise Refusal(f"The range of “{text[:40]}” runs backwards.")
        if low != expected:
            raise Refusal(
                f"“{text[:40]}” starts at {low}, and should start at {expected}: "
                "a chart is rolled on one die, with no face left out or used twice."
            )
        expected = high + 1
    if expected > MAX_FACES + 1:
        raise Refusal(f"A chart's numbers can cover {MAX_FACES} faces at most.")
    return tuple(Row(text, high - low + 1) for low, high, text in entries)


def _numbered_entries(lines: list[str]) -> list[tuple[int, int, str]]:
    entries: list[tuple[int, int, str]] = []
    for line in lines:
        if found := _NUMBERED.fullmatch(line):
            ends = found["low"], found["high"] or found["low"]
            low, high = (100 if end == "00" and entries else int(end) for end in ends)
            entries.append((low, high, found["text"]))
        elif entries and line[0].islower():  # the rest of a wrapped entry
            low, high, text = entries.pop()
            entries.append((low, high, f"{text} {line}"))
        else:
            raise Refusal(f"“{line[:40]}” has no number, though the other lines do.")
    return entries
