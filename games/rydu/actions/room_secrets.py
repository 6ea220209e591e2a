"""Springing what a prepared room holds: its foes and its secret doors."""

from games.rydu import maps
from games.rydu.actions.rooms import AboutRoom
from games.rydu.entrances import bring_written
from sessions.action import Action, Who
from sessions.cards import Card
from sessions.models import Kind
from sessions.refusals import Stale


class RoomSecret(AboutRoom, Action):
    who = Who.GM

    def way_among(self, ways: str, otherwise: str) -> str:
        way = str(self.params.get("way"))
        if way not in list(ways):
            raise Stale(otherwise)
        return way


class BringRoomFoes(RoomSecret):
    slug = "rydu.room_foes"

    def perform(self) -> None:
        room = self.room
        if not room.foes:
            raise Stale("No foes are written in that room.")
        if room.foes_met:
            self.confirm("That room's foes have been brought on already.", "Bring on more")
        self.play.log(bring_written(self.play, self.seat, room.foes))
        room.set(foes_met=True)
        if "entry" in self.params:
            self.take_offer()


class RevealDoor(RoomSecret):
    slug = "rydu.reveal_door"

    def perform(self) -> None:
        room = self.room
        way = self.way_among(room.hidden_exits, "That door is no longer a secret.")
        beyond = maps.room_at(self.state, room.square.toward(way))
        # It is told from the side that the players know.
        if room.hidden and beyond and not beyond.hidden:
            room, way = beyond, beyond.square.way_to(room.square)
        if room.hidden:
            raise Stale("The players know neither side of that door yet.")
        maps.set_exits(self.state, room, room.exits + way, way)
        where = room.name or str(room).lower()
        self.play.log(Card(title=f"reveals the {room.exit_name(way)} in {where}"))
        if "entry" in self.params:
            self.take_offer()


class HideDoor(RoomSecret):
    slug = "rydu.hide_door"

    def prepare(self) -> None:
        super().prepare()
        self.count_as_preparation()

    def perform(self) -> None:
        room = self.room
        way = self.way_among(room.secret_exits, "That door is already hidden.")
        maps.set_doors(self.state, room, room.exits.replace(way, ""), room.hidden_exits + way)
        maps.note_new_layout(self.state)
        card = Card(title=f"hides the {room.exit_name(way)} in {room.label}")
        self.play.log(card, Kind.NOTICE, secret=True)
