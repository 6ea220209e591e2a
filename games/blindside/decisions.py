"""What a player decides after the dice. The options draw the buttons and check the POST."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from characters.text import NAME_LENGTH
from games.blindside import charts
from games.blindside.models import Motif, Roll, Task
from games.blindside.rules import complications, stats
from games.blindside.rules.rolling import Outcome
from games.blindside.rules.scenes import WOUNDED
from games.blindside.sheet import Sheet
from sessions.dice import Dice
from sessions.refusals import Refusal

OWN_WORDS = "words"


class Option(NamedTuple):
    key: str
    title: str
    effect: str = ""


@dataclass
class Decision:
    sheet: Sheet
    roll: Roll | None

    kind: ClassVar[str]
    # Where the player may type: the field's label, and what it suggests.
    words_label: ClassVar[str] = ""
    ideas: ClassVar[tuple[str, ...]] = ()

    @property
    def heading(self) -> str:
        raise NotImplementedError

    @property
    def options(self) -> list[Option]:
        raise NotImplementedError

    def take(self, key: str, words: str, dice: Dice) -> list[str]:
        """Applies an option, and returns the lines that tell of it."""
        raise NotImplementedError

    @property
    def ticket(self) -> str:
        """Differs whenever the decision does, so that a stale page's answer is refused."""
        owed = self.sheet.mind.debilities_owed
        return f"{self.kind}-{self.roll.ticket if self.roll else 0}-{len(owed)}"


class ChooseDebility(Decision):
    kind = "debility"
    words_label = "Debility"
    ideas = charts.DEBILITY.texts

    @property
    def heading(self) -> str:
        return f"Choose a Debility: {self.sheet.mind.debilities_owed[0]}"

    @property
    def options(self) -> list[Option]:
        return [Option(OWN_WORDS, "Take it"), Option("roll", "Roll one for me")]

    def take(self, key: str, words: str, dice: Dice) -> list[str]:
        if key == OWN_WORDS and not words:
            raise Refusal("Name the Debility, or have one rolled.")
        self.settle_debt()
        return self.sheet.gain_debility(words if key == OWN_WORDS else charts.DEBILITY.roll(dice))

    def settle_debt(self) -> None:
        self.sheet.mind.set(debilities_owed=self.sheet.mind.debilities_owed[1:])


class NameWound(ChooseDebility):
    words_label = "Body part"
    ideas = ("arm", "leg", "hand", "head", "side", "shoulder")
    heading = "You are Wounded. Where?"

    @property
    def options(self) -> list[Option]:
        return [Option(OWN_WORDS, "Take it")]

    def take(self, key: str, words: str, dice: Dice) -> list[str]:
        if not words:
            raise Refusal("Name the body part.")
        self.settle_debt()
        return self.sheet.gain_debility(f"{WOUNDED} {words}"[:NAME_LENGTH])


class NameMotif(Decision):
    kind = "motif"
    words_label = "Motif"
    heading = "Name a motif: an image from your vision. Whenever it returns, it adds dice."

    @property
    def options(self) -> list[Option]:
        return [Option(OWN_WORDS, "Name it"), Option("skip", "Skip")]

    def take(self, key: str, words: str, dice: Dice) -> list[str]:
        sheet, part = self.sheet, self.sheet.part
        assert part
        part.set(motif_offered_in=None)
        if key == "skip":
            return ["Names no motif"]
        if not words:
            raise Refusal("Name the motif, such as “the smell of smoke”, or skip it.")
        part.set(motif_named_in=sheet.plot.scene_key)
        Motif.objects.create(hero_id=sheet.hero.pk, name=words)
        return [f"Names a motif: {words}"]


class Finish(Decision):
    kind = "finish"
    heading = "The story has moved on, and this roll has nothing left to decide."

    @property
    def options(self) -> list[Option]:
        return [Option("finish", "Finish the roll")]

    def take(self, key: str, words: str, dice: Dice) -> list[str]:
        return []


class RollTask(Decision):
    """A decision that belongs to the open roll, and is first in its list of tasks."""

    roll: Roll

    def take(self, key: str, words: str, dice: Dice) -> list[str]:
        task, *rest = self.roll.tasks
        self.roll.tasks = tuple(rest)
        return self.apply(task, key, words)

    def apply(self, task: Task, key: str, words: str) -> list[str]:
        raise NotImplementedError

    def next_do(self, *tasks: Task) -> None:
        self.roll.tasks = (*tasks, *self.roll.tasks)


class PayCost(RollTask):
    kind = "cost"
    heading = "What does it cost?"

    @property
    def shifts(self) -> dict[str, stats.Shift]:
        missed = self.roll.outcome_for(self.roll.total or 0) is Outcome.MISS
        legal = (stats.losses if missed else stats.slides)(self.sheet.mind.stats, self.roll.stat)
        return {f"{shift.out_of}-{shift.into}".rstrip("-"): shift for shift in legal}

    @property
    def options(self) -> list[Option]:
        shifts = [self.describe(key, shift) for key, shift in self.shifts.items()]
        return [*shifts, Option("debility", "Gain a Debility", "it hinders when it applies")]

    def describe(self, key: str, shift: stats.Shift) -> Option:
        after = shift.applied_to(self.sheet.mind.stats)
        effect = ", ".join(f"{stat} {after[stat]}" for stat in shift if stat)
        if trait := stats.temporary_traits(after).get(shift.into):
            effect += f": {trait}, and a Debility"
        title = (
            f"Slide a point to {shift.into}" if shift.into else f"Lose a point of {shift.out_of}"
        )
        return Option(key, title, effect)

    def apply(self, task: Task, key: str, words: str) -> list[str]:
        if key == "debility":
            self.sheet.owe_debility("the cost of the roll")
            return ["Pays with a Debility"]
        return self.sheet.set_stats(self.shifts[key].applied_to(self.sheet.mind.stats))


_EFFECTS = {
    complications.HURT: "gain a Debility",
    complications.RAISE_HIGHEST: "at 5, it brings a Debility",
    complications.LOSE_FORESIGHT: "you choose which",
    complications.ROLL_TWO: "two more Complications",
}


class ChooseComplication(RollTask):
    kind = "complication"
    words_label = "In your own words, if you like"

    @property
    def heading(self) -> str:
        return f"Choose a Complication: the die shows {self.roll.tasks[0].column}"

    @property
    def options(self) -> list[Option]:
        legal = complications.choices(self.roll.tasks[0].column, len(self.sheet.foresight))
        return [Option(each, each[0].upper() + each[1:], _EFFECTS.get(each, "")) for each in legal]

    def apply(self, task: Task, key: str, words: str) -> list[str]:
        if key == complications.HURT:
            self.sheet.owe_debility("you get hurt")
        elif key == complications.RAISE_HIGHEST:
            self.next_do(Task(RaiseHighest.kind))
        elif key == complications.LOSE_FORESIGHT:
            self.next_do(Task(LoseForesight.kind))
        elif key == complications.ROLL_TWO:
            self.next_do(*[Task(self.kind, rerolls_sixes=True)] * 2)
        return [f"Complication, on a {task.column}: {f'{words} ({key})' if words else key}"]


class RaiseHighest(RollTask):
    kind = "highest"
    heading = "Which of your highest Stats gains the point?"

    @property
    def options(self) -> list[Option]:
        values = self.sheet.mind.stats
        return [Option(s, s, stats.why_no_gain(values, s)) for s in stats.highest(values)]

    def apply(self, task: Task, key: str, words: str) -> list[str]:
        return self.sheet.gain_point(key)


class LoseForesight(RollTask):
    kind = "lose"
    heading = "Which Foresight die do you lose?"

    @property
    def options(self) -> list[Option]:
        faces = dict.fromkeys(self.sheet.faces)
        return [Option(str(face), f"The {face}") for face in faces] or [Option("", "None is left")]

    def apply(self, task: Task, key: str, words: str) -> list[str]:
        return [f"Loses a Foresight {key}", *self.sheet.lose_foresight(int(key))] if key else []


KINDS = {kind.kind: kind for kind in (PayCost, ChooseComplication, RaiseHighest, LoseForesight)}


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
