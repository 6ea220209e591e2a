"""The scene map, and each scene's focus."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from games.blindside.charts import FOCUS, SCENE_MAP
from sessions.dice import Dice, draw

DIRE_STRAITS = "Dire Straits"
CLIMAX = "Climax"
WOUNDED = "Wounded"

NODES = [name for row in SCENE_MAP for name in row]
INTRO = 0
WIDTH = len(SCENE_MAP[0])


def neighbours(node: int) -> list[int]:
    row, column = divmod(node, WIDTH)
    places = enumerate(divmod(other, WIDTH) for other in range(len(NODES)))
    return [other for other, (r, c) in places if abs(r - row) + abs(c - column) == 1]


class Next(Enum):
    NODE = auto()
    DIRE_STRAITS = auto()
    SURVIVORS = auto()
    CLIMAX = auto()
    ENDING = auto()


class Outlook(NamedTuple):
    next: Next
    nodes: tuple[int, ...] = ()
    ready: bool = True  # False while the scene waits for Foresight to be spent


class Standing(NamedTuple):
    """How the scene being played has gone, for the heroes who are present."""

    spent: bool = False
    ran_out: bool = False
    held: int = 0
    survivors_named: bool = False


def outlook(scene: str, path: Sequence[int], so_far: Standing) -> Outlook:
    """What can follow this scene. `path` is every node played, this scene's included."""
    if scene == CLIMAX:
        return Outlook(Next.ENDING)
    if scene == DIRE_STRAITS:
        if not so_far.survivors_named:
            return Outlook(Next.SURVIVORS)
        reachable, ready = list(range(len(NODES))), True
    elif so_far.ran_out:
        return Outlook(Next.DIRE_STRAITS)
    else:
        reachable, ready = neighbours(path[-1]), so_far.spent or not so_far.held
    nodes = tuple(node for node in reachable if node not in path)
    return Outlook(Next.NODE if nodes else Next.CLIMAX, nodes, ready)


class Focus(NamedTuple):
    chain: tuple[str, ...]
    text: str
    debility: str = ""

    def __str__(self) -> str:
        return f"{' → '.join(self.chain)}: {self.text}"


_LINK = re.compile(r"\{([^}]+)\}")


def roll_focus(name: str, dice: Dice) -> Focus:
    return focus_from(name, draw(dice, FOCUS[name]["entries"]), dice)


def focus_from(name: str, entry: str, dice: Dice) -> Focus:
    """One entry of a focus list, with any list that it names rolled on too."""
    focus = FOCUS[name]
    text = f"{focus['lead']} {entry}"
    if link := _LINK.search(text):
        inner = roll_focus(link[1], dice)
        whole = text.replace(link[0], f"{link[1]} ({inner.text})")
        return Focus((name, *inner.chain), inner.text if entry == link[0] else whole)
    debility = focus["debility"][focus["entries"].index(entry)] if "debility" in focus else ""
    return Focus((name,), text, debility)
