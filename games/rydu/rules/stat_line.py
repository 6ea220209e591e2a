"""Finds the damage and the HP in a Dungeon World stat block. None is for the GM to fill in."""

import re

_DIE = r"\d{0,2}d\s?\d{1,3}"
# The 1 in "d8+1 piercing" belongs to the piercing.
_ADDED = rf"(?:\s*[+-]\s*(?:{_DIE}|\d{{1,3}}(?!\d|\s*piercing)))*+"
_BEST_OR_WORST = rf"[bw]\s?[\[(]\s*{_DIE}{_ADDED}\s*[\])]"
_ROLL = rf"((?:{_BEST_OR_WORST}|{_DIE}){_ADDED})"
_NOT_MULTIPLIED = r"(?!\d|\s*[*×/]|\s*x\s*\d)"
_DAMAGE_FORMS = (
    rf"(?<![bw])\(\s*{_ROLL}{_NOT_MULTIPLIED}",  # Bite (d8+1 damage, 1 piercing)
    rf"\b(?:damage|dmg)\s*:\s*{_ROLL}{_NOT_MULTIPLIED}",  # Damage: d8+1
    rf"(?<![^\s,;:])(?<![+*×•-]\s){_ROLL}\s*(?:damage|dmg)",  # Bite d8+1 damage
    rf"\b(?:damage|dmg)\s+{_ROLL}{_NOT_MULTIPLIED}",  # Damage d8+1
    r"\(\s*(\d{1,2})\s+damage",  # Nip (1 damage)
)

_HP = r"(?:hp|hit\s+points)(?![a-z])"
_NUMBER = r"(?<![\w+/.-])(\d{1,3})(?![\w/]|[.,-]\d)"
_HIT_POINT_FORMS = (
    rf"\b{_HP}\s*[:=]\s*{_NUMBER}",  # HP: 12
    rf"\b{_HP}[ \t]+{_NUMBER}(?!\s*armou?r(?!:?[ \t]*\d))",  # HP 12, but not 12 HP 1 Armor
    rf"(?<![\w+/.-])(\d{{1,3}})\s*{_HP}",  # 12 HP
)


def hit_points(stats: str) -> int | None:
    found = _first(_HIT_POINT_FORMS, stats)
    return int(found) if found else None


def highest_damage(stats: str) -> int | None:
    roll = _first(_DAMAGE_FORMS, stats)
    if roll is None:
        return None
    # b[2d12] and w[2d8] keep one die, so their count doesn't matter.
    terms = re.sub(r"[bw][\[(]\d*|[\])]", "", "".join(roll.lower().split()))
    highest = 0
    for sign, number, sides in re.findall(r"([+-]?)(?=[\dd])(\d*)(?:d(\d+))?", terms):
        count = int(number or 1)
        highest += -count if sign == "-" else count * int(sides or 1)
    return highest


def _first(forms: tuple[str, ...], text: str) -> str | None:
    matches = (re.search(form, text, re.IGNORECASE) for form in forms)
    return next((match[1] for match in matches if match), None)
