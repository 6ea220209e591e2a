"""Foresight dice, and the motifs and oracle answers that they bear on."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sessions.refusals import Refusal

MAX_FORESIGHT = 6
MOTIFS_A_SCENE = 2
MAX_MOTIFS = 30
MAX_MARKS = 20
BLOCKED = "Blocked"  # a Debility's key


def is_blocked(debilities: Iterable[str]) -> bool:
    return any(key.casefold() == BLOCKED.casefold() for key in debilities)


def why_no_regain(held: int, debilities: Collection[str], *, regained_this_scene: bool) -> str:
    if is_blocked(debilities):
        return "A Blocked hero regains no Foresight."
    if held >= MAX_FORESIGHT:
        return f"A hero holds {MAX_FORESIGHT} Foresight dice at most."
    return "Foresight can be regained once a scene." if regained_this_scene else ""


def survivors_dice(house_rule: int, held: int, debilities: Collection[str]) -> int:
    return 0 if held or is_blocked(debilities) else house_rule


class MotifUse(NamedTuple):
    marks: int
    used_this_scene: bool = False

    def applied(self) -> "MotifUse":
        """Marked first, once a scene. It then adds as many dice as it has marks."""
        return MotifUse(min(MAX_MARKS, self.marks + (not self.used_this_scene)), True)


def require_few_motifs(after_roll: Iterable[MotifUse]) -> None:
    if sum(motif.used_this_scene for motif in after_roll) > MOTIFS_A_SCENE:
        raise Refusal(f"A hero uses {MOTIFS_A_SCENE} different motifs in a scene at most.")


def oracle(face: int) -> str:
    return "Yes, and" if face >= 5 else "Yes, but" if face >= 3 else "No, and"
