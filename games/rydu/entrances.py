"""Foes coming on stage, alone or as a group."""

from collections.abc import Iterable, Iterator
from itertools import count

from characters.text import NAME_LENGTH, counted
from games.rydu import world
from games.rydu.bestiary import BEASTS, called
from games.rydu.charts import Beast
from games.rydu.lists import key_of
from games.rydu.models import Foe, KeptFoe
from games.rydu.rules.bands import Roster, kind_of, plural
from sessions.cards import Card
from sessions.models import Seat
from sessions.play import Play
from sessions.refusals import Refusal
from sessions.state import TableState

MAX_ON_STAGE = 40


def strength(hit_dice: int, damage: int) -> str:
    return f"{counted(hit_dice, 'hit die', 'hit dice')}, {damage} damage"


def kept_for(state: TableState, seat: Seat) -> list[KeptFoe]:
    return [foe for foe in state.rows(KeptFoe) if seat.is_gm or not foe.secret]


def bring_written(play: Play, seat: Seat, written: str) -> Card:
    """Brings on all that a room names, such as "3 Drowned ringers and the Salt Abbot"."""
    return entrance_of(enter_written(play, seat, written))


def enter_written(play: Play, seat: Seat, written: str, *, hidden: bool = False) -> list[list[Foe]]:
    kept = [foe.name for foe in kept_for(play.state, seat)]
    listed = world.lists_at(play.state)["bestiary"].texts
    roster = Roster([*kept, *listed, *(beast.name for beast in BEASTS.values())])
    groups = [
        enter(play, figures_for(play, seat, band.name), size, hidden=hidden)
        for band in roster.read(written)
        if (size := band.size(play.dice))
    ]
    if not groups:
        raise Refusal("No foe is named there.")
    return groups


def figures_for(play: Play, seat: Seat, name: str, key: str = "") -> Beast:
    """A room or a chart may name any monster at all. The table's own foes come first."""
    if kept := called(name, (foe.stats for foe in kept_for(play.state, seat))):
        return kept
    key = key or key_of(world.lists_at(play.state)["bestiary"], name)
    if listed := BEASTS.get(key) or called(name, BEASTS.values()):
        return listed._replace(name=name)
    play.remarks.append(f"The table has no figures for {name} yet: Change sets them")
    return Beast(name, 1, 1, "", "", "", "")


def enter(play: Play, beast: Beast, size: int = 1, *, hidden: bool = False) -> list[Foe]:
    # Hidden foes are counted and numbered apart, so that neither gives one away.
    beside = [foe for foe in play.state.rows(Foe) if foe.hidden == hidden]
    require_room(beside, size)
    names = free_names(beast.name, beside, numbered=size > 1)
    shared = {"table": play.table, "dice_left": beast.hit_dice, "hidden": hidden}
    return [
        Foe.objects.create(**shared, **beast._replace(name=next(names))._asdict())
        for _ in range(size)
    ]


def require_room(beside: list[Foe], size: int) -> None:
    if len(beside) + size > MAX_ON_STAGE:
        total = len(beside) + size
        raise Refusal(f"The stage holds {MAX_ON_STAGE} foes, and that would make {total}.")


def free_names(name: str, others: Iterable[Foe], *, numbered: bool = False) -> Iterator[str]:
    """The name, then "Goblin 2" and so on. In a group the first has a number too."""
    taken = {foe.name for foe in others}
    stem = name[: NAME_LENGTH - 3]
    if name not in taken and f"{stem} 1" not in taken:
        yield f"{stem} 1" if numbered else name
    yield from (each for number in count(2) if (each := f"{stem} {number}") not in taken)


def named(group: list[Foe]) -> str:
    first = group[0].name
    return f"{len(group)} {plural(kind_of(first))}" if group[1:] else first


def entrance_of(groups: list[list[Foe]]) -> Card:
    names = tuple(map(named, groups))
    each = [
        strength(group[0].hit_dice, group[0].damage) + " each" * (len(group) > 1)
        for group in groups
    ]
    return Card(title=f"brings {' and '.join(names)} on stage", detail="; ".join(each), met=names)
