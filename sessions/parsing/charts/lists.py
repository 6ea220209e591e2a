"""A chart of one column: plain lines, bullets, numbers, or one line with commas."""

import csv
import re
from itertools import pairwise

from characters.text import tidy_line
from sessions.parsing.charts.chart_dice import NAMED_DICE, dice_named
from sessions.parsing.charts.draft import (
    MAX_HEAD,
    MAX_ROWS,
    Draft,
    Item,
    check_count,
    joined,
    quoted,
    second_chart,
    without_markup,
)
from sessions.parsing.charts.faces import follows, numbered
from sessions.parsing.charts.headings import MARKDOWN_HEADING, read_head, says_nothing
from sessions.parsing.charts.numbered_lists import read_numbered, unwrapped

_DOTS = "•◦▪‣●○■►\uf0b7\uf0a7"  # the last two are a word processor's
BULLET = re.compile(rf"^(?:[{_DOTS}·]\s*|[*+–—-]\s+|[a-z]\)\s+)")
_RULED_LINE = re.compile(r"[\s|:=_,;*–—-]*")
_LAST_OF_A_SERIES = re.compile(r"^(?:and|or) ")


def read_list(typed: list[str], draft: Draft) -> None:
    typed = [tidy_line(line) for line in typed]
    lines = [line for line in typed if not _RULED_LINE.fullmatch(line)]
    if len(lines) == 1 or (len(lines) == 2 and _is_title(lines[0], lines[1:])):
        lines = lines[:-1] + _split_run_on(lines[-1])
    for above, line in pairwise(lines):
        if MARKDOWN_HEADING.match(line) and not MARKDOWN_HEADING.match(above):
            raise second_chart(line)
    bullets = [at for at, line in enumerate(lines) if BULLET.match(line)]
    under_a_number = bullets and any(_opens_at_one(line) for line in lines[: bullets[0]])
    if len(bullets) > 1 and bullets[0] <= MAX_HEAD and not under_a_number:
        _read_bulleted(lines, bullets, draft)
    elif not read_numbered(lines, draft):
        _read_plain(lines, _stands_apart(typed), draft)


def _opens_at_one(line: str) -> bool:
    found = numbered(line)
    return found is not None and found.faces[0][0] <= 2 and (bool(found.mark) or found.is_range)


def _split_run_on(line: str) -> list[str]:
    """A list that has lost its line breaks still has its bullets, its numbers or its commas."""
    if len(parts := re.split(rf" (?=[{_DOTS}])", line, maxsplit=MAX_ROWS + 1)) > 1:
        return parts
    starts, last = [], None
    for tries, word in enumerate(re.finditer(r"(?<![^ ])(?<![-–] )\(?\d", line)):
        check_count(tries // 5)
        found = numbered(line[word.start() : word.start() + 40])
        if found and (follows(last, found.faces) if last else found.faces[0][0] <= 2):
            starts.append(word.start())
            last = found.faces
    if len(starts) > 1:
        cuts = pairwise([0, *starts, len(line)])
        return [part for start, end in cuts if (part := line[start:end].strip(" ,;"))]
    return _split_series(line)


def _split_series(line: str) -> list[str]:
    """The title and entries of "Colours: red, green or blue", as a heading and bullets."""
    mark = next((mark for mark in ";|," if mark in line), None)
    if mark is None:
        return [line]
    check_count(line.count(mark) // 2)
    title, colon, rest = line.partition(": ")
    head = [f"{title}:"] if colon and mark not in title and ": " not in rest else []
    # A comma inside brackets or a number parts nothing.
    kept = r"\([^()]{0,200}\)|(?<=\d),(?=\d00\b|0\d\d\b)"
    series = re.sub(kept, lambda found: found[0].replace(mark, "\x01"), rest if head else line)
    parts = next(csv.reader([series.removesuffix(".")], delimiter=mark, skipinitialspace=True))
    parts[-1] = _LAST_OF_A_SERIES.sub("", parts[-1])
    entries = (part.replace("\x01", mark).strip() for part in parts)
    return head + [f"• {entry}" for entry in entries if entry]


def _read_bulleted(lines: list[str], bullets: list[int], draft: Draft) -> None:
    check_count(len(bullets))
    entries = []
    for start, end in pairwise([*bullets, len(lines)]):
        parts = [BULLET.sub("", lines[start], count=1), *lines[start + 1 : end]]
        parts = [part for part in parts if part]
        if len(parts) > 1 and len(parts[0]) < 20 and all(part[0].isupper() for part in parts):
            draft.doubt(f"{quoted(parts[1])} has no bullet, and is read as an entry of its own.")
            entries += parts
        else:
            entries.append(unwrapped(parts, draft))
    head, entries = lines[: bullets[0]], [entry for entry in entries if entry]
    if all(map(numbered, entries)) and read_numbered(head + entries, draft, tidy_only=True):
        return
    read_head(head, draft)
    draft.columns = [[Item(without_markup(entry)) for entry in entries]]


def _stands_apart(typed: list[str]) -> bool:
    """Whether a gap or an underline follows the first line, and no other."""
    filled = [at for at, line in enumerate(typed) if not _RULED_LINE.fullmatch(line)]
    gaps = [after - before > 1 for before, after in pairwise(filled)]
    return len(gaps) > 2 and gaps[0] and not any(gaps[1:])


def _is_title(line: str, rest: list[str]) -> bool:
    if MARKDOWN_HEADING.match(line) or dice_named(line.rstrip(":")) or says_nothing(line):
        return True
    if line.endswith((":", "**", "...", "…")):
        return not any(other.endswith(line[-1]) for other in rest)
    if not (named := NAMED_DICE.search(line[:100])) or not (dice := dice_named(named[0])):
        return False
    # "d6 Weather" and "Weather (2d6)" are headings, and "2d4 wolves" is an entry.
    before, after = line[: named.start()], line[named.end() :].lstrip()
    if any(NAMED_DICE.match(other) for other in rest) and not before:
        return False
    fits = len(dice.ways()) == len(rest)
    if before:
        return fits and after in ("", ")", "]")
    return (fits and not (line[0].isdigit() and after[:1].islower())) or (
        not line[0].isdigit() and after[:1].isupper()
    )


def _could_be_a_heading(line: str, rest: list[str]) -> bool:
    named = re.match(r"\d*d\d+ [A-Z]|.{1,60}\(\d*d\d+\)$", line)
    return bool(named) and not any(NAMED_DICE.search(other[:100]) for other in rest[:100])


def _read_plain(lines: list[str], stands_apart: bool, draft: Draft) -> None:
    check_count(len(lines) // 3)  # some may be wrapped
    head = 0
    while head < min(2, len(lines) - 2) and _is_title(lines[head], lines[head + 1 :]):
        head += 1
    if not head and stands_apart:
        head = 1
        draft.doubt(f"{quoted(lines[0])} stands apart, so it is read as the title.")
    elif not head and lines and _could_be_a_heading(lines[0], lines[1:]):
        draft.doubt(f"{quoted(lines[0])} is read as an entry. If it is the title, end it with “:”.")
    read_head(lines[:head], draft)
    lines = lines[head:]
    if len(lines) > 1 and all(line.endswith(",") for line in lines[:-1]):
        draft.columns = [
            [Item(line[2:]) for line in _split_series(" ".join(lines)) if line[0] == "•"]
        ]
        return
    if sum(bool(numbered(line)) for line in lines[:100]) > max(1, len(lines[:100]) // 3):
        draft.doubt(
            "The numbers don't run like a die's, so they are read as part of the entries. "
            "If they are rolls, put the dice above them."
        )
    entries: list[list[str]] = []
    for line in lines:
        above = entries[-1] if entries else [""]
        runs_on = above[0][:1].isupper() and len(above[-1]) >= 40 and above[-1][-1] not in ".!?"
        if runs_on and line[0].islower():
            draft.doubt("A line in lower case is read as the rest of the long line above it.")
            above.append(line)
        else:
            entries.append([line])
    draft.columns = [[Item(joined(entry)) for entry in entries]]
