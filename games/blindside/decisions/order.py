"""Which decision comes next."""

from games.blindside.decisions.base import Decision, Option
from games.blindside.decisions.costs import KINDS, ChooseComplication, RollTask
from games.blindside.decisions.naming import ChooseDebility, NameMotif, NameWound
from games.blindside.models import Roll
from games.blindside.rules import complications
from games.blindside.rules.scenes import WOUNDED
from games.blindside.sheet import Sheet
from sessions.dice import Dice


class Finish(Decision):
    kind = "finish"
    heading = "The story has moved on, and this roll has nothing left to decide."

    @property
    def options(self) -> list[Option]:
        return [Option("finish", "Finish the roll")]

    def take(self, key: str, words: str, dice: Dice) -> list[str]:
        return []


def current(sheet: Sheet, roll: Roll | None) -> Decision | None:
    """A Debility that is owed comes first, so a Stat is settled before the Complication."""
    if roll and roll.total is None:
        return None
    if owed := sheet.mind.debilities_owed:
        return (NameWound if owed[0] == WOUNDED else ChooseDebility)(sheet, roll)
    if roll and roll.tasks:
        return KINDS[roll.tasks[0].kind](sheet, roll)
    return NameMotif(sheet, roll) if sheet.may_name_motif else None


def facing(sheet: Sheet, roll: Roll | None) -> Decision | None:
    """What the player is asked. A roll can outlast its last decision, as a motif lapses."""
    is_accepted = roll is not None and roll.total is not None
    return current(sheet, roll) or (Finish(sheet, roll) if is_accepted else None)


def move_on(sheet: Sheet, roll: Roll, dice: Dice) -> list[str]:
    """Takes the steps that need nobody: a Complication's die, and a choice of one thing."""
    told: list[str] = []
    while isinstance(decision := current(sheet, roll), RollTask):
        task = roll.tasks[0]
        if isinstance(decision, ChooseComplication):
            if not task.column:
                column = complications.roll_column(dice, rerolling_sixes=task.rerolls_sixes)
                roll.tasks = (task._replace(column=column), *roll.tasks[1:])
            break
        only, *others = decision.options
        if others:
            break
        told += decision.take(only.key, "", dice)
    return told
