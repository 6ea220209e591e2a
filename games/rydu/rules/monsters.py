"""Reads a Dungeon World stat block, pasted from a book or a web page."""

import re
import unicodedata
from typing import NamedTuple

from characters.text import tidy_line, tidy_prose
from games.rydu.rules import foes

_PLAIN = str.maketrans("−–—‑‐●◦▪‣·■○►\uf0b7\uf0a7", "-----••••••••••")
_ORGANISATION = "solitary|group|horde"
_TAG = (
    rf"(?:{_ORGANISATION}|tiny|small|large|huge|magical|devious|amorphous|organi[sz]ed|intelligent"
    r"|hoarder|stealthy|terrifying|cautious|construct|planar|divine|hand|close|reach|near|far"
    r"|forceful|messy|ignores armou?r)\b"
)
_TAGS = rf"{_TAG}(?:\s*[,;]\s*{_TAG})*"
_DIE = r"\d{0,2}\s?d\d{1,3}"
_ADDED = rf"(?:\s*[+-]\s*(?:{_DIE}|\d{{1,3}}(?!\d|\s*piercing)))*+"
_ROLL = rf"(?:[bw]\s?[\[(]\s*{_DIE}{_ADDED}\s*[\])]|{_DIE}){_ADDED}"
_DAMAGE = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?<![\w\[+*×•-])({_ROLL})\s*(?:dam-?\s*age|dmg)",
        rf"(?<![bw])\(\s*({_ROLL})\s*[,;)]",
        rf"(?:damage|dmg)\s*:?\s*({_ROLL})(?![\w*×])",
        r"\(\s*(\d{1,2})\s+damage",
    )
]
_HIT_POINTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"\b(?:hp|hit points)\s*[:=]\s*(\d{1,3})\b",
        r"\b(\d{1,3})[ \t]*(?:hp|hit points)\b",
        r"\b(?:hp|hit points)[ \t]+(\d{1,3})\b",
        r"\b(\d{1,3})\s+(?:hp|hit points)\b",
    )
]
_STAT_WORDS = re.compile(r"\b(?:\d*hp|damage|dmg|armou?r|special qualit)|\d?d\d", re.IGNORECASE)
_BULLET = re.compile(r"^[ \t]*[*+-][ \t]+|•", re.MULTILINE)


class Monster(NamedTuple):
    """What could be read. None and "" mark what has to be asked for."""

    name: str
    hit_dice: int | None
    damage: int | None
    tags: str
    about: str
    instinct: str
    moves: str


def read_monster(pasted: str) -> Monster:
    text = unicodedata.normalize("NFKC", tidy_prose(pasted)).translate(_PLAIN)
    text = _BULLET.sub("\n•", re.sub(r"\*\*|^#+ ", "", text))
    head, instinct, moves = _sections(text)
    hit_points = _first(_HIT_POINTS, head)
    roll = _first(_DAMAGE, head)
    name, body = _name(head)
    tags, about = _tags_and_description(body)
    return Monster(
        name=name,
        hit_dice=foes.hit_dice_from(int(hit_points)) if hit_points else None,
        damage=foes.damage_from(highest_roll(roll)) if roll else None,
        tags=", ".join(dict.fromkeys(tags)),
        about=about,
        instinct=instinct[:1].lower() + instinct[1:],
        moves="\n".join(moves),
    )


def highest_roll(roll: str) -> int:
    text = "".join(roll.lower().split())
    # b[2d12] and w[2d8] keep one die, so their count doesn't matter.
    text = re.sub(r"[\])]", "", re.sub(r"[bw][\[(]\d*", "", text))
    highest = 0
    for sign, number, sides in re.findall(r"([+-]?)(?=[\dd])(\d*)(?:d(\d+))?", text):
        count = int(number or 1)
        highest += -count if sign == "-" else count * int(sides or 1)
    return highest


def _first(patterns: list[re.Pattern[str]], text: str) -> str | None:
    return next((found[1] for pattern in patterns if (found := pattern.search(text))), None)


def _sections(text: str) -> tuple[str, str, list[str]]:
    """The stats and description, the instinct, and the moves."""
    label = re.search(r"\binstinct[*_]*\s*(?::[*_]*|-|(?=to\b))\s*", text, re.IGNORECASE)
    if label is None:
        head, bullet, rest = text.partition("•")
        return head, "", _moves(_unwrapped(bullet + rest))
    head, bullet, early_moves = text[: label.start()].partition("•")
    instinct, *later = _unwrapped(text[label.end() :]) or [""]
    return head, instinct.rstrip("."), _moves(_unwrapped(bullet + early_moves) + later)


def _unwrapped(text: str) -> list[str]:
    """Rejoins what a PDF broke across lines: a line that opens in lower case carries on."""
    lines: list[str] = []
    for line in filter(None, map(tidy_line, text.splitlines())):
        if lines and (line[0].islower() or lines[-1] == "•"):
            lines[-1] = lines[-1][:-1] + line if lines[-1][-1] == "-" else f"{lines[-1]} {line}"
        else:
            lines.append(line)
    return lines


def _moves(lines: list[str]) -> list[str]:
    # A web page's list is copied without its bullets.
    chosen = [line for line in lines if line.startswith("•")] or lines
    return [move for line in chosen if (move := line.lstrip("• ")) and move != "Moves:"]


def _name(head: str) -> tuple[str, str]:
    """The name, and the rest. A paste that opens with the stat line has no name."""
    head = head.strip()
    end = re.search(rf"\t|\n| {{2,}}|[ (,-]+(?=(?:{_ORGANISATION})\b)|$", head, re.IGNORECASE)
    assert end
    name = head[: end.start()]
    if _STAT_WORDS.search(name) or "(" in name:
        return "", head
    return tidy_line(name).strip("*_ "), head[end.end() :]


def _tags_and_description(body: str) -> tuple[list[str], str]:
    tags: list[str] = []
    about: list[str] = []
    for line in filter(None, (tidy_line(line).strip("*_() ") for line in body.splitlines())):
        stats, *qualities = re.split(r"special qualities\W*", line, maxsplit=1, flags=re.IGNORECASE)
        if _STAT_WORDS.search(stats) or re.fullmatch(rf"(?:tags: ?)?{_TAGS},?\s*", stats, re.I):
            runs = re.findall(rf"(?:^|tags:|armou?r|hp)[\s;:\d]*({_TAGS})", stats, re.IGNORECASE)
            tags += [tag for run in runs for tag in re.split("[,;]", run)]
        elif stats:
            about.append(stats)
        if qualities:
            # With its line breaks lost, the description runs on from the last quality.
            listed, description = re.match(
                r"(.*?)(?:(?<=[a-z]) ([A-Z].*\..*))?$", qualities[0]
            ).groups("")  # type: ignore[union-attr]
            tags += listed.split(",")
            about.append(description)
    return [tag.strip().lower() for tag in tags if tag.strip()], tidy_line(" ".join(about))
