"""A seated hero's rows read as one sheet, and the changes that the rules make to them."""

from collections.abc import Iterable

from characters.models import Hero
from games.blindside.charts import RESOURCES
from games.blindside.models import Debility, Foresight, Mind, Motif, Part, Story, Trait
from games.blindside.plot import Plot
from games.blindside.rules import foresight, stats
from games.blindside.rules.foresight import BLOCKED, MAX_FORESIGHT, MAX_MOTIFS, MotifUse
from games.blindside.rules.rolling import UNLUCKY
from games.blindside.sheet_data import MAX_DEBILITIES, at_five, boxes_in_pairs
from sessions.dice import Dice, throw
from sessions.refusals import Refusal
from sessions.state import TableState


class Sheet:
    def __init__(self, state: TableState, hero: Hero) -> None:
        self.state = state
        self.hero = hero
        self.plot = Plot(state)

    @property
    def mind(self) -> Mind:
        return self.state.parts(self.hero, Mind)[0]

    @property
    def foresight(self) -> list[Foresight]:
        return self.state.parts(self.hero, Foresight)

    @property
    def traits(self) -> list[Trait]:
        return self.state.parts(self.hero, Trait)

    @property
    def debilities(self) -> list[Debility]:
        return self.state.parts(self.hero, Debility)

    @property
    def motifs(self) -> list[Motif]:
        return self.state.parts(self.hero, Motif)

    @property
    def part(self) -> Part | None:
        return self.plot.part_of(self.hero) if self.plot.is_running else None

    @property
    def is_dead(self) -> bool:
        part = self.plot.part_of(self.hero)
        return part is not None and part.dead

    @property
    def faces(self) -> list[int]:
        return sorted((die.face for die in self.foresight), reverse=True)

    @property
    def pairs(self) -> list[list[stats.Boxes]]:
        return boxes_in_pairs(self.mind.stats)

    @property
    def temporary_traits(self) -> list[str]:
        return list(stats.temporary_traits(self.mind.stats).values())

    @property
    def debility_names(self) -> list[str]:
        return [debility.name for debility in self.debilities]

    @property
    def resources(self) -> list[tuple[str, bool]]:
        return [(name, name in self.mind.crossed_off) for name in RESOURCES]

    @property
    def resources_left(self) -> list[str]:
        return [name for name, used in self.resources if not used]

    @property
    def may_divide(self) -> bool:
        return not self.hero.has_played or (self.part is not None and self.part.may_divide)

    @property
    def may_name_motif(self) -> bool:
        return self.part is not None and self.part.motif_offered_in == self.plot.scene_key

    @property
    def why_no_regain(self) -> str:
        if self.is_dead:
            return f"{self.hero} has died, and is out of this story."
        again = self.part is not None and self.plot.scene.covers(self.part.regained_in)
        held = len(self.foresight)
        return foresight.why_no_regain(held, self.debility_names, regained_this_scene=again)

    @property
    def is_a_die_from_dire_straits(self) -> bool:
        return len(self.foresight) == 1 and bool(self.part) and self.plot.scene.node is not None

    def use_of(self, motif: Motif) -> MotifUse:
        return MotifUse(motif.marks, motif.used_in == self.plot.scene_key)

    # Each change returns the lines that tell of it.

    def set_stats(self, values: stats.Stats) -> list[str]:
        before = self.mind.stats
        self.mind.set(**{stat.lower(): value for stat, value in values.items()})
        moved = [f"{s} {before[s]} → {values[s]}" for s in stats.NAMES if before[s] != values[s]]
        had, has = stats.temporary_traits(before), stats.temporary_traits(values)
        told = [", ".join(moved), *(f"No longer {had[stat]}" for stat in had if stat not in has)]
        for stat in has:
            if stat not in had:
                told.append(f"Becomes {has[stat]}, while {stat} is {stats.MAX_STAT}")
                self.owe_debility(at_five(stat))
        return told

    def gain_point(self, stat: str) -> list[str]:
        if reason := stats.why_no_gain(self.mind.stats, stat):
            return [f"No point is gained: {reason}"]
        return self.set_stats(stats.Shift(into=stat).applied_to(self.mind.stats))

    def owe_debility(self, cause: str) -> None:
        self.mind.set(debilities_owed=(*self.mind.debilities_owed, cause)[:MAX_DEBILITIES])

    def gain_debility(self, name: str) -> list[str]:
        # The two that the rules watch for are known however they are typed.
        name = {known.casefold(): known for known in (UNLUCKY, BLOCKED)}.get(name.casefold(), name)
        if name == UNLUCKY and name in self.debility_names:
            return [f"Is already {UNLUCKY}"]
        if len(self.debilities) >= MAX_DEBILITIES:
            return [f"The sheet has no room for another Debility: {name}"]
        Debility.objects.create(hero_id=self.hero.pk, name=name)
        return [f"Gains a Debility: {name}"]

    def shed(self, name: str) -> None:
        for debility in self.debilities:
            if debility.name.casefold() == name.casefold():
                debility.delete()

    def gain_foresight(self, faces: Iterable[int]) -> None:
        free = set(range(1, MAX_FORESIGHT + 1)) - {die.slot for die in self.foresight}
        for slot, face in zip(sorted(free), faces, strict=False):
            Foresight.objects.create(hero_id=self.hero.pk, slot=slot, face=face)

    def replace_foresight(self, faces: Iterable[int]) -> None:
        for die in self.foresight:
            die.delete()
        self.gain_foresight(faces)

    def lose_foresight(self, face: int) -> list[str]:
        die = next((die for die in self.foresight if die.face == face), None)
        if die is None:
            raise Refusal(f"{self.hero} holds no Foresight die that shows {face}.")
        runs_out = self.is_a_die_from_dire_straits
        die.delete()
        if runs_out and self.part:
            self.part.set(ran_out_in=self.plot.scene_key)
            return ["That was the last Foresight: Dire Straits comes next"]
        return [] if self.foresight else ["That was the last Foresight"]

    def spend_foresight(self, face: int) -> list[str]:
        told = self.lose_foresight(face)
        if part := self.part:
            scene = self.plot.scene_key
            may_name = part.motif_named_in != scene and len(self.motifs) < MAX_MOTIFS
            part.set(spent_in=scene, motif_offered_in=scene if may_name else None)
        return told

    def enter(self, story: Story, dice: Dice) -> list[str]:
        """Joins a story for the first time, with Foresight, Resources and motifs afresh."""
        Part.objects.create(table=self.state.table, story=story, hero_id=self.hero.pk)
        self.shed(BLOCKED)
        if not self.hero.has_played:
            return []
        self.replace_foresight(throw(dice, MAX_FORESIGHT))
        self.mind.set(crossed_off=())
        for motif in self.motifs:
            motif.delete()
        return [f"{self.hero} has fresh Foresight: {', '.join(map(str, self.faces))}"]
