"""Typed dice, such as `2d6+1 to sneak past`. What can't be read is refused, never guessed."""

import re
import unicodedata
from typing import NamedTuple

from sessions.cards import Die
from sessions.dice import Dice
from sessions.refusals import Refusal

MAX_DICE = 100
MAX_SIDES = 1000
FATE = 0

_MINUSES = str.maketrans("−–—‑‐‒", "------")
_TERM = re.compile(
    r"""\s*+(?P<sign>[+-])?\s*+
    (?: (?P<count>\d*) d (?P<sides>\d+|%|f) (?: k (?P<keep>[hl])? (?P<kept>\d*) )?
      | (?P<bonus>\d+) )
    (?=$|[\s+,:;\#-]|\.(?!\d))""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
# What may stand between the dice and their label. A dash needs a space after it.
_SEPARATOR = re.compile(r"[\s,:;#.]*(?:-\s+(?=[^\W\d]))?")
# After the dice, what looks like more notation is a slip rather than a label.
_MORE_NOTATION = re.compile(
    r"""[+*/×÷^!<>=-] | \(\s*[\d+-]          # arithmetic, or a target
      | \d*d[\d%] | \d*df\b | \d+d?$ | \d+\s+d\d   # more dice or a number, with no sign
      | (k[hl]?|x|d[hl]|ro?)\s?[<>]?\d+\b | k[hl]\b   # other rollers' options
      | (plus|minus|times)\s+\d*d?\d
      | (keep|drop)\s+(the\s+)?(high|low|best|worst|\d)
      | (with\s+)?(adv|dis|disadv|advantage|disadvantage)$""",
    re.VERBOSE | re.IGNORECASE,
)
_EXAMPLE = "Try something like 2d6+1, d20 or 4d6kh3."


class Term(NamedTuple):
    sign: int
    count: int  # type: ignore[assignment]
    sides: int
    kept: int
    lowest: bool = False


class TypedRoll(NamedTuple):
    notation: str
    terms: tuple[Term, ...]
    bonus: int
    label: str

    def roll(self, dice: Dice) -> tuple[tuple[Die, ...], int]:
        shown: list[Die] = []
        total = self.bonus
        drops_some = any(term.kept < term.count for term in self.terms)
        for term in self.terms:
            faces = [
                dice.roll(term.sides) if term.sides else dice.roll(3) - 2 for _ in range(term.count)
            ]
            ranked = sorted(range(term.count), key=faces.__getitem__, reverse=not term.lowest)
            kept = ranked[: term.kept]
            total += term.sign * sum(faces[index] for index in kept)
            shown += (
                Die(face, term.sides, picked=drops_some and index in kept)
                for index, face in enumerate(faces)
            )
        return tuple(shown), total


def parse(typed: str) -> TypedRoll:
    # One character for one, so that the label can be cut from what was typed.
    text = "".join(_plain(character) for character in typed)
    terms: list[Term] = []
    bonus = end = 0
    while (found := _TERM.match(text, end)) and (found["sign"] or not end):
        if any(len(found[part] or "") > 6 for part in ("count", "sides", "kept", "bonus")):
            raise Refusal("That number is too large to roll.")
        sign = -1 if found["sign"] == "-" else 1
        if found["bonus"]:
            bonus += sign * int(found["bonus"])
        else:
            terms.append(_term(found, sign))
        end = found.end()
    separator = _SEPARATOR.match(text, end)
    label_at = separator.end() if separator else end
    rest = text[label_at:].strip()
    if not terms:
        raise Refusal(_fault(text.strip()))
    if _MORE_NOTATION.match(rest):
        raise Refusal(_fault(rest))
    if sum(term.count for term in terms) > MAX_DICE:
        raise Refusal(f"That's too many dice: {MAX_DICE} is the most in one roll.")
    notation = "".join(text[:end].split()).lower().replace("f", "F").replace("-", "−")
    return TypedRoll(notation, tuple(terms), bonus, typed[label_at:].strip())


def _plain(character: str) -> str:
    folded = unicodedata.normalize("NFKC", character).translate(_MINUSES)
    return folded if len(folded) == 1 else character


def _term(found: re.Match[str], sign: int) -> Term:
    count = int(found["count"] or 1)
    named = {"%": 100, "f": FATE}.get(found["sides"].lower())
    sides = int(found["sides"]) if named is None else named
    if count == 0:
        raise Refusal("That's no dice at all: roll at least one.")
    if named is None and not 2 <= sides <= MAX_SIDES:
        raise Refusal(f"A die has from 2 to {MAX_SIDES} sides, not {sides}.")
    kept = count if found["kept"] is None else int(found["kept"] or 1)
    if not 1 <= kept <= count:
        raise Refusal(f"You can't keep {kept} of {count} dice.")
    return Term(sign, count, sides, kept, lowest=(found["keep"] or "").lower() == "l")


def _fault(rest: str) -> str:
    word = rest.lstrip("+- ").partition(" ")[0][:20] or rest[:20]
    if not word:
        return f"Say which dice to roll. {_EXAMPLE}"
    if re.match(r"\d+\s+d\s*\d|\d*d\s+\d", rest, re.IGNORECASE):
        return f"Write each set of dice without spaces. {_EXAMPLE}"
    if re.fullmatch(r"\d*d", word, re.IGNORECASE):
        return f"“{word}” doesn't say how many sides the dice have. {_EXAMPLE}"
    if "!" in word:
        return f"Exploding dice (“!”) aren't supported. {_EXAMPLE}"
    return f"“{word}” can't be read as part of this roll. {_EXAMPLE}"
