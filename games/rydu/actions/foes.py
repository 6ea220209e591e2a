"""Bringing foes on stage: from the bestiary, pasted, or made up."""

from typing import Any

from django import forms

from characters.inputs import LineField, ProseField
from characters.text import LINE_LENGTH, NAME_LENGTH, counted
from games.rydu import maps, world
from games.rydu.bestiary import BEASTS, called
from games.rydu.charts import BESTIARIES, Beast
from games.rydu.lists import key_of
from games.rydu.models import Foe, KeptFoe
from games.rydu.rules.foes import MAX_DAMAGE, MAX_HIT_DICE, usual_damage
from games.rydu.rules.monsters import Monster, read_monster
from sessions.action import Action, Dialog, Who, cleaned
from sessions.cards import Card
from sessions.models import Kind
from sessions.refusals import Forbidden, Refusal, Stale

MAX_ON_STAGE = 20
MAX_KEPT = 200


def strength(hit_dice: int, damage: int) -> str:
    return f"{counted(hit_dice, 'hit die', 'hit dice')}, {damage} damage"


class ChooseFoe(Dialog):
    slug = "rydu.foes"
    who = Who.LEADERS
    heading = "Add a foe"
    template = "rydu/dialogs/foes.html"

    @property
    def bestiary(self) -> list[Beast]:
        return list(BESTIARIES[world.house_rules(self.state).genre].values())

    @property
    def kept(self) -> list[KeptFoe]:
        return [foe for foe in self.state.rows(KeptFoe) if self.seat.is_gm or not foe.secret]


class Entrance(Action):
    who = Who.LEADERS

    hidden = forms.BooleanField(label="Keep it hidden for now", required=False)

    def clean_hidden(self) -> bool:
        if self.cleaned_data["hidden"]:
            self.count_as_preparation()
        return self.cleaned_data["hidden"]

    def bring_on(self, beast: Beast, hidden: bool) -> None:
        if hidden and not self.seat.is_gm:
            raise Forbidden("Only the GM can hide a foe.")
        foes = self.state.rows(Foe)
        if len(foes) >= MAX_ON_STAGE:
            raise Refusal(f"The stage holds {MAX_ON_STAGE} foes. Send one off first.")
        # A visible foe's number mustn't give away a hidden twin.
        name = told_apart(beast.name, [foe for foe in foes if hidden or not foe.hidden])
        stats = beast._replace(name=name)._asdict()
        foe = Foe.objects.create(table=self.table, dice_left=beast.hit_dice, hidden=hidden, **stats)
        if hidden:
            self.play.log(Card(title=f"prepares {name}, hidden"), Kind.NOTICE, secret=True)
        else:
            self.play.log(entrance_card(foe))


def told_apart(name: str, others: list[Foe]) -> str:
    taken = {foe.name for foe in others}
    numbered = (f"{name[: NAME_LENGTH - 3]} {number}" for number in range(2, MAX_ON_STAGE + 2))
    return next(each for each in (name, *numbered) if each not in taken)


def entrance_card(foe: Foe) -> Card:
    detail = strength(foe.hit_dice, foe.damage)
    return Card(title=f"brings {foe.name} on stage", detail=detail, met=(foe.name,))


class BringFoe(Entrance, ChooseFoe):
    """It brings a `beast` by name, a `kept` foe, or the monster of a `room`."""

    slug = "rydu.bring_foe"

    def perform(self, hidden: bool) -> None:
        name = str(self.params.get("beast", ""))
        if "entry" in self.params:
            self.take_offer()
            chosen = self.suggested(name, str(self.params.get("figures", "")))
        elif "room" in self.params:
            room = maps.known_rooms(self.state).filter(pk=self.number("room") or 0).first()
            chosen = self.suggested(room.monster, room.feature_key) if room else None
        else:
            kept = (foe.stats for foe in self.kept if foe.pk == self.number("kept"))
            chosen = called(name, BEASTS.values()) or next(kept, None)
        if not chosen:
            raise Stale("That foe is no longer in the bestiary.")
        self.bring_on(chosen, hidden)

    def suggested(self, name: str, key: str) -> Beast | None:
        """A room or a chart may name any monster at all. The table's own foes come first."""
        name = name[:NAME_LENGTH]
        if not name:
            return None
        if kept := called(name, (foe.stats for foe in self.kept)):
            return kept
        key = key or key_of(world.lists_at(self.state)["bestiary"], name)
        if listed := BEASTS.get(key) or called(name, BEASTS.values()):
            return listed._replace(name=name)
        self.play.remarks.append("The table has no figures for it yet: Change sets them")
        return Beast(name, 1, 1, "", "", "", "")


class FoeFields(forms.Form):
    name = LineField(label="Name")
    hit_dice = forms.IntegerField(label="Hit dice", min_value=1, max_value=MAX_HIT_DICE)
    damage = forms.IntegerField(label="Damage", min_value=1, max_value=MAX_DAMAGE)
    tags = LineField(label="Tags", max_length=2 * LINE_LENGTH, required=False)
    instinct = LineField(label="Instinct", max_length=LINE_LENGTH, required=False)
    moves = ProseField(label="Moves, one a line", rows=3, max_length=2000, required=False)
    about = ProseField(label="About", rows=2, required=False)


class PasteForm(forms.Form):
    monster = ProseField(label="Dungeon World monster", max_length=6000)


class MakeFoe(Entrance, FoeFields):
    """With `monster`, a pasted stat block, the form opens with what could be read from it."""

    slug = "rydu.make_foe"
    heading = "A foe of your own"
    template = "rydu/dialogs/make_foe.html"
    button = "Bring it on"
    found = ""
    missing: tuple[str, ...] = ()

    keep = forms.BooleanField(label="Keep it for reuse", required=False, initial=True)

    def prepare(self) -> None:
        super().prepare()
        if not self.seat.is_gm:
            self.fields["hidden"].widget = forms.HiddenInput()
        if "monster" not in self.params:
            self.fields["damage"].required = False
            self.fields["damage"].help_text = "Left empty, half its hit dice."
        elif not self.is_bound:
            self.fill_from(read_monster(cleaned(PasteForm(self.params))["monster"]))

    def fill_from(self, monster: Monster) -> None:
        self.heading = "Converted from Dungeon World"
        self.initial.update(monster._asdict())
        if monster.hit_dice and monster.damage:
            self.found = strength(monster.hit_dice, monster.damage)
        wanted = {"name": monster.name, "HP": monster.hit_dice, "damage": monster.damage}
        self.missing = tuple(what for what, value in wanted.items() if not value)

    def perform(self, hidden: bool, keep: bool, **stats: Any) -> None:
        beast = Beast(**stats | {"damage": stats["damage"] or usual_damage(stats["hit_dice"])})
        self.bring_on(beast, hidden)
        if keep:
            kept = self.state.rows(KeptFoe)
            same = [foe for foe in kept if foe.name == beast.name and foe.secret == hidden]
            if not same and len(kept) >= MAX_KEPT:
                raise Refusal(f"A table keeps {MAX_KEPT} foes at most. Forget one first.")
            (same[0] if same else KeptFoe(table=self.table)).set(secret=hidden, **beast._asdict())


class ForgetFoe(ChooseFoe, Action):
    slug = "rydu.forget_foe"
    is_play = False

    def perform(self) -> None:
        foe = self.find(KeptFoe, "kept")
        if foe not in self.kept:
            raise Stale("That kept foe is no longer here.")
        foe.delete()
        card = Card(title=f"no longer keeps {foe.name} for reuse")
        self.play.log(card, Kind.NOTICE, secret=foe.secret)
