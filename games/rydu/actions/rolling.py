"""A roll, from building the pool to its last choice."""

from django import forms

from games.rydu import resolution, turn, wording
from games.rydu.models import Move, Roll, RolledDie
from games.rydu.pool import PoolForm
from games.rydu.rules import basic, growth
from games.rydu.rules.basic import Source
from games.rydu.sheet import Sheet
from sessions.action import cleaned
from sessions.cards import Card, Die, Tone
from sessions.hero_actions import OpensRoll, RollStep, ThrowsDice
from sessions.models import Kind
from sessions.refusals import Refusal, Stale


class StartRoll(OpensRoll):
    slug = "rydu.roll"
    sheet: Sheet

    jaded = forms.BooleanField(required=False)

    def perform(self, faces: str, jaded: bool) -> None:
        pool = PoolForm(self.sheet, self.params)
        chosen = cleaned(pool)
        fell = self.sheet.settle()
        if jaded:
            self.be_jaded(pool, fell)
            return
        self.sheet.spend(chosen["luck"] or 0)
        basic.require_room(pool.size)
        roll = self.throw_pool(pool)
        self.use_up(pool)
        card = wording.with_dice(self.heading_card(pool), roll).noting(*fell)
        card = card.but(open=True)
        luck_at_table = sum(Sheet(self.state, h).vitals.luck for h in self.state.present_heroes)
        if basic.needs_no_choice(pool.size, luck_at_table + self.sheet.vitals.luck):
            card = resolution.pick_die(self.sheet, roll, 0, card, self.play.dice)
        self.begin(roll, card)

    def throw_pool(self, pool: PoolForm) -> Roll:
        approach, trait, foe, move = pool.approach, pool.trait_used, pool.foe, pool.move
        faces = self.throw(pool.size)
        first_luck = pool.size - approach.luck
        return Roll(
            purpose=pool.purpose,
            dice=tuple(RolledDie(face, index >= first_luck) for index, face in enumerate(faces)),
            sources=approach.dice,
            modifiers=approach.modifiers,
            trait_id=trait.pk if trait else None,
            move=Move(move.on_miss, move.on_hit, move.on_full_hit) if move else Move(),
            **({"foe_id": foe.pk, "foe_name": foe.name, "foe_damage": foe.damage} if foe else {}),
        )

    def use_up(self, pool: PoolForm) -> None:
        vitals = self.sheet.vitals
        if pool.approach.forward:
            vitals.set(forward=False)
        if pool.purpose == Roll.Purpose.RECOVERY:
            if vitals.tried_recovery:
                self.caution("A hero rolls to recover only once until hurt anew.", "Roll anyway")
            vitals.set(tried_recovery=True)

    def heading_card(self, pool: PoolForm) -> Card:
        attempt, trait = pool.chosen["attempt"], pool.trait_used
        doing = {
            Roll.Purpose.HARM: f"attacks {pool.foe and pool.foe.name}",
            Roll.Purpose.RECOVERY: "tries to recover",
            Roll.Purpose.MERCY: "is at a foe's mercy",
            Roll.Purpose.BASIC: f"uses {pool.move.name}" if pool.move else "",
        }[pool.purpose]
        title = f"{doing or 'attempts'}: {attempt}" if attempt else doing or "rolls"
        return Card(title=title, detail=trait.name if trait else "")

    def be_jaded(self, pool: PoolForm, fell: list[str]) -> None:
        if not pool.may_be_jaded:
            raise Refusal("That takes the Jaded Secret and 1 Luck, and only a basic roll will do.")
        self.sheet.spend(1)
        (face,) = self.throw(1)
        skipped = growth.jaded_skips_roll(face)
        card = self.heading_card(pool).but(
            detail="Jaded",
            dice=(Die(face, look="luck"),),
            result="No roll needed" if skipped else "Not so simple",
            tone=Tone.GOOD if skipped else Tone.BAD,
            gloss="seen it all before" if skipped else "make the basic roll",
            typed=self.typed,
        )
        self.log(card.noting("Spends 1 Luck", *fell), Kind.ROLL)


class BeforePick(RollStep):
    sheet: Sheet

    def prepare(self) -> None:
        if self.roll.picked is not None:
            raise Stale("A die has already been picked.")


class AddLuck(BeforePick, ThrowsDice):
    slug = "rydu.add_luck"

    def perform(self, faces: str) -> None:
        self.add_die(self.sheet, "Luck", "Adds a Luck die")

    def add_die(self, payer: Sheet, source: str, told: str) -> None:
        roll = self.roll
        basic.require_room(len(roll.dice) + 1)
        payer.spend(1)
        (face,) = self.throw(1)
        roll.dice = (*roll.dice, RolledDie(face, is_luck=True))
        roll.sources = basic.adding(roll.sources, Source(1, source))
        card = wording.with_dice(self.card, roll).noting(f"{told}: {face}")
        self.show(card.but(typed=card.typed or self.typed))


class GiveLuck(AddLuck):
    """`hero` is whoever is rolling. The giver is the hero that the seat has in hand."""

    slug = "rydu.give_luck"
    open_to_all = True

    def perform(self, faces: str) -> None:
        giver = self.state.hero_in_hand(self.seat)
        if giver is None or giver == self.hero:
            raise Refusal("Giving Luck takes a hero of your own, other than the one rolling.")
        self.add_die(Sheet(self.state, giver), f"Luck from {giver}", f"{giver} gives a Luck die")


class PickDie(BeforePick):
    slug = "rydu.pick"

    die = forms.TypedChoiceField(label="Die", coerce=int)

    def prepare(self) -> None:
        super().prepare()
        self.offer("die", enumerate(die.natural for die in self.roll.dice))

    def perform(self, die: int) -> None:
        self.show(resolution.pick_die(self.sheet, self.roll, die, self.card, self.play.dice))


class AfterPick(RollStep):
    sheet: Sheet
    purpose: Roll.Purpose

    def prepare(self) -> None:
        if self.roll.picked is None or self.roll.purpose != self.purpose:
            raise Stale("That choice doesn't belong to this roll as it stands.")


class Keep(AfterPick):
    slug = "rydu.keep"
    purpose = Roll.Purpose.HARM

    choice = forms.CharField(label="Choice")

    def perform(self, choice: str) -> None:
        exchange = turn.exchanges(self.sheet, self.roll, self.roll.pick.outcome).get(choice)
        if exchange is None:
            raise Stale("That choice is no longer open.")
        self.show(resolution.exchange_blows(self.sheet, self.roll, exchange, self.card))


class Heal(AfterPick):
    slug = "rydu.heal"
    purpose = Roll.Purpose.RECOVERY

    injuries = forms.TypedMultipleChoiceField(label="Injuries", coerce=int, required=False)

    def prepare(self) -> None:
        super().prepare()
        self.offer("injuries", ((injury.pk, injury.note) for injury in self.sheet.injuries))

    def perform(self, injuries: list[int]) -> None:
        count = turn.dice_to_recover(self.sheet, self.roll)
        chosen = [injury for injury in self.sheet.injuries if injury.pk in injuries]
        if len(chosen) != count:
            raise Refusal(f"This roll restores {wording.dice(count)}, so choose exactly {count}.")
        self.show(resolution.recover(self.sheet, self.roll, chosen, self.card))
