"""The panels that every table has."""

from typing import Any, NamedTuple

from django.http import QueryDict

from characters.models import Hero
from characters.tracking import Changes
from sessions.models import OwnChart, Seat, Seating
from sessions.panels import Panel, Standing
from sessions.state import TableState


def hero_context(state: TableState, hero: Hero) -> dict[str, Any]:
    return {"hero": hero, "sheet": state.game.sheet(state, hero), "runner": state.runner_of(hero)}


class Bar(Panel):
    id = "bar"
    template = "table/panels/bar.html"

    def context(self, state: TableState, view: Standing, draft: QueryDict) -> dict[str, Any]:
        return {"players": state.players, "watching": len(state.seats) - len(state.players)}


class Banners(Panel):
    """What must be seen from anywhere on the page: a pause, or a call for a roll."""

    id = "banners"
    template = "table/panels/banners.html"

    def view(self, state: TableState, seat: Seat) -> tuple[Standing, tuple[Seating, ...]]:
        calls = (hero.seating for hero in state.heroes_of(seat) if hero.seating.call)
        return Standing.of(seat), tuple(calls)

    def context(self, state: TableState, view: Any, draft: QueryDict) -> dict[str, Any]:
        return {"view": view[0], "calls": view[1]}


class Hand(NamedTuple):
    hero: Hero | None
    is_own: bool
    plays: bool
    leads: bool
    # Where a seat with no hero is offered one. A GM who has players needn't be pressed.
    offer_in_dock: bool


class HandPanel(Panel):
    """A panel about the hero that a seat has in hand."""

    def view(self, state: TableState, seat: Seat) -> Hand:
        if hero := state.hero_in_hand(seat):
            return Hand(hero, hero.seating.seat_id == seat.pk, True, seat.leads, False)
        return Hand(None, False, seat.plays, seat.leads, not (seat.is_gm and state.heroes))

    def is_stale(self, state: TableState, seat: Seat, changes: Changes) -> bool:
        hero = state.hero_in_hand(seat)
        # With no GM, a stand-in holds a hero only until its roll ends.
        held = (hero, state.hero(seat.playing_id))
        return any(each and each.subject in changes.subjects for each in held)


class Sheet(HandPanel):
    id = "sheet"
    template = "table/panels/sheet.html"

    def context(self, state: TableState, view: Hand, draft: QueryDict) -> dict[str, Any]:
        return hero_context(state, view.hero) if view.hero else {}


class Turn(HandPanel):
    """Where a player builds a roll, and then finishes it."""

    id = "turn"
    template = "table/panels/turn.html"

    def context(self, state: TableState, view: Hand, draft: QueryDict) -> dict[str, Any]:
        if view.hero is None:
            return {}
        roll = {"roll": state.open_roll(view.hero)}
        return hero_context(state, view.hero) | roll | state.game.turn(state, view.hero, draft)

    def is_stale(self, state: TableState, seat: Seat, changes: Changes) -> bool:
        return changes.touch(state.game.turn_watches) or super().is_stale(state, seat, changes)


class PartyMember(Panel):
    """One row of the party, which is sent alone when its hero changes."""

    template = "table/panels/party_member.html"

    def __init__(self, hero: Hero) -> None:
        self.id = f"member-{hero.pk}"
        self.hero = hero

    def view(self, state: TableState, seat: Seat) -> None:
        return None

    def context(self, state: TableState, view: None, draft: QueryDict) -> dict[str, Any]:
        return hero_context(state, self.hero)

    def is_stale(self, state: TableState, seat: Seat, changes: Changes) -> bool:
        return self.hero.subject in changes.subjects and state.hero_in_hand(seat) != self.hero


class Party(Panel):
    id = "party"
    template = "table/panels/party.html"

    def view(self, state: TableState, seat: Seat) -> tuple[Standing, Hero | None]:
        return Standing.of(seat), state.hero_in_hand(seat)

    def context(self, state: TableState, view: Any, draft: QueryDict) -> dict[str, Any]:
        standing, in_hand = view
        others = [PartyMember(hero) for hero in state.heroes if hero != in_hand]
        members = [state.derived(row.id, lambda row=row: row.render(state, None)) for row in others]  # type: ignore[misc]
        return {"view": standing, "members": members, "alone": len(state.players) == 1}

    def is_stale(self, state: TableState, seat: Seat, changes: Changes) -> bool:
        borrowed = state.hero(seat.playing_id)
        if seat.is_gm or borrowed is None or borrowed.seating.seat_id == seat.pk:
            return False
        return borrowed.subject in changes.subjects


class OthersRolls(NamedTuple):
    heroes: tuple[Hero, ...] = ()
    leads: bool = False
    can_help: bool = False


class Waiting(Panel):
    """Other heroes' open rolls, for a seat that can do something about them."""

    id = "waiting"
    template = "table/panels/waiting.html"

    def view(self, state: TableState, seat: Seat) -> OthersRolls:
        own = state.hero_in_hand(seat)
        rolling = {roll.hero_id for roll in state.open_rolls}
        others = tuple(hero for hero in state.heroes if hero.pk in rolling and hero != own)
        can_help = bool(others and own and state.game.can_help(state, own))
        if others and (can_help or seat.leads):
            return OthersRolls(others, seat.leads, can_help)
        return OthersRolls()

    def context(self, state: TableState, view: OthersRolls, draft: QueryDict) -> dict[str, Any]:
        return {"rolls": [(hero, state.open_roll(hero)) for hero in view.heroes]}

    def is_stale(self, state: TableState, seat: Seat, changes: Changes) -> bool:
        if changes.touch((state.game.roll_model,)):
            return True
        own = state.hero_in_hand(seat)
        return own is not None and own.subject in changes.subjects and bool(state.open_rolls)


class Voice(Panel):
    """Who a message is from, or who it is whispered to."""

    id = "voice"
    template = "table/panels/voice.html"

    def view(self, state: TableState, seat: Seat) -> tuple[Seat, str]:
        hero = state.hero_in_hand(seat)
        return seat, hero.name if hero else ""

    def context(self, state: TableState, view: Any, draft: QueryDict) -> dict[str, Any]:
        seat, hero_name = view
        others = [other for other in state.players if other != seat]
        return {"seat": seat, "hero_name": hero_name, "others": others}


class WhatNow(Panel):
    id = "what-now"
    template = "table/panels/what_now.html"
    watches = (OwnChart,)

    def context(self, state: TableState, view: Standing, draft: QueryDict) -> dict[str, Any]:
        return {"own_charts": state.rows(OwnChart)}


CORE = (Bar(), Banners(), Sheet(), Party(), Waiting(), Turn(), Voice(), WhatNow())


def panels_of(state: TableState) -> tuple[Panel, ...]:
    game = state.game
    return *CORE, *game.world_panels, *game.top_panels, *game.dock_panels
