"""The emblems that stand for heroes, people, foes, scenes and tables, and which suits what."""

import re
import tomllib
import zlib
from collections.abc import Collection, Iterator
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

NAME_LENGTH = 40
NARRATOR = "quill-ink"
WORDS_READ = 400  # characters of a description: what it opens with is what it is about

_ANYTHING = "*"
_PRONOUNS = {"she": "she", "her": "she", "he": "he", "his": "he", "him": "he"}
_WORD = re.compile(r"[^\W\d_]+")
_PREPOSITION = re.compile(r"\b(?:of|in|at|on|under|from|with|to)\b")


class Sort(Enum):
    """What an emblem is wanted for, and the groups that it may come from, the likeliest first."""

    PERSON = ("People",)
    FOE = ("Creatures", "People")
    PLACE = ("Places", "Things", "Signs", "Creatures")
    THING = ("Things", "Places", "Signs", "Creatures")


class Emblem(NamedTuple):
    name: str
    group: str
    words: tuple[str, ...]

    @property
    def label(self) -> str:
        return re.sub(r"-(alt|\d)$", "", self.name).replace("-", " ").capitalize()

    def is_found_by(self, typed: str) -> bool:
        words = (*self.name.split("-"), *self.words)
        return any(word.startswith(typed) or word in _forms(typed) for word in words)


@cache
def every() -> dict[str, Emblem]:
    groups = tomllib.loads(Path(__file__).with_name("set.toml").read_text("utf-8"))
    return {
        name: Emblem(name, group, tuple(words.split()))
        for group, emblems in groups.items()
        for name, words in emblems.items()
    }


def search(sought: str) -> list[Emblem]:
    """Those that the most of its words find, a word's beginning being enough."""
    words = _WORD.findall(sought.casefold())
    scores = {each: sum(map(each.is_found_by, words)) for each in every().values()}
    best = max(scores.values())
    return [each for each, score in scores.items() if score == best] if best else []


def _forms(word: str) -> tuple[str, ...]:
    return word, word.removesuffix("s"), word.removesuffix("es")


@cache
def _by_word() -> dict[tuple[str, str], list[str]]:
    found: dict[tuple[str, str], list[str]] = {}
    for emblem in every().values():
        for word in emblem.words:
            found.setdefault((emblem.group, word), []).append(emblem.name)
    return found


def fitting(sort: Sort, name: str, description: str = "", *, taken: Collection[str] = ()) -> str:
    """The emblem that suits these words. The same words always get the same one.

    If that one is `taken`, it is the next best that isn't, so the caller should store it.
    """
    name, description = name.casefold(), description[:WORDS_READ].casefold()
    best = _fitting(sort, name, description)
    if best not in taken:
        return best
    return next((each for each in _suited(sort, name, description) if each not in taken), best)


@lru_cache(maxsize=4096)
def _fitting(sort: Sort, name: str, description: str) -> str:
    return next(_suited(sort, name, description))


def _suited(sort: Sort, name: str, description: str) -> Iterator[str]:
    """The best first. The name decides among equals."""
    for equals in filter(None, map(_by_word().get, _clues(sort, name, description))):
        first = zlib.crc32(name.encode(errors="replace")) % len(equals)
        yield from (*equals[first:], *equals[:first])


def _clues(sort: Sort, name: str, description: str) -> Iterator[tuple[str, str]]:
    """A group and a word to look for in it, the most telling first."""
    # "Captain Hale" says what he is first; "The harbour chapel of the bay", last in its phrase.
    step = 1 if sort is Sort.PERSON else -1
    named = [word for part in _PREPOSITION.split(name) for word in _WORD.findall(part)[::step]]
    described = _WORD.findall(description)
    for word in (*named, *described):
        for form in _forms(word):
            yield from ((group, form) for group in sort.value if form not in _PRONOUNS)
    yield from ((sort.value[0], _PRONOUNS[word]) for word in described if word in _PRONOUNS)
    yield sort.value[0], _ANYTHING
