"""Moving through the dungeon, and rolling what is found."""

from functools import cached_property

from games.rydu import maps, world
from games.rydu.bestiary import offer_to_bring
from games.rydu.map_drawing import square_key
from games.rydu.models import Dungeon, Room
from games.rydu.rules import dungeon as rules
from games.rydu.rules.dungeon import ENTRANCE, MAX_ROOMS, Area, Square
from games.rydu.sheet import end_ongoing
from sessions.action import Action, Who
from sessions.cards import Card, Die, Offer, Tone
from sessions.models import Kind
from sessions.refusals import Refusal, Stale


def monster_offer(room: Room) -> tuple[Offer, ...]:
    return offer_to_bring(room.monster, room.feature_key) if room.monster else ()


class StartDungeon(Action):
    slug = "rydu.start_dungeon"
    who = Who.LEADERS

    def perform(self) -> None:
        if maps.dungeon_of(self.state):
            self.caution("A new dungeon clears the old map and its notes.", "Start a new one")
            maps.rooms(self.state).delete()
        dice = self.play.dice
        exits = rules.roll_exit(dice, "")
        area = Area().after_a_room(dice, world.lists_at(self.state))
        room = Room.objects.create(
            table=self.table, number=1, exits=exits, theme=area.theme, **ENTRANCE._asdict()
        )
        Dungeon.objects.create(
            table=self.table, party_room=room, theme=area.theme, theme_rooms_left=area.rooms_left
        )
        card = Card(title="Into the dungeon: room 1", detail=area.theme, why=(room.exit_names,))
        self.play.log(card.noting(*end_ongoing(self.state)), Kind.SCENE)


class InDungeon(Action):
    who = Who.LEADERS

    @cached_property
    def dungeon(self) -> Dungeon:
        dungeon = maps.dungeon_of(self.state)
        if dungeon is None:
            raise Stale("There is no dungeon yet.")
        return dungeon

    @cached_property
    def square(self) -> Square:
        """The known or reachable square that the page sent."""
        plan = maps.plan_of(self.state)
        for square in (*plan, *rules.unexplored(plan)):
            if square_key(square) == self.params.get("square"):
                return square
        raise Stale("No exit leads there.")


class Go(InDungeon):
    slug = "rydu.go"

    def perform(self) -> None:
        dungeon, square = self.dungeon, self.square
        room = maps.room_at(self.state, square) or Room(table=self.table, **square._asdict())
        if room.pk == dungeon.party_room_id:
            raise Stale("The party is already there.")
        if room.number:
            card = Card(title=f"Back in room {room.number}", detail=room.description)
        else:
            self.discover(room)
            why = (room.exit_names,)
            card = Card(str(room), room.description, why=why, offers=monster_offer(room))
        dungeon.set(party_room=room)
        self.play.log(card.noting(*end_ongoing(self.state)), Kind.SCENE)

    def discover(self, room: Room) -> None:
        dungeon, dice, plan = self.dungeon, self.play.dice, maps.plan_of(self.state)
        if len(plan) >= MAX_ROOMS:
            raise Refusal(f"A dungeon holds {MAX_ROOMS} rooms at most. Start a new one.")
        lists, previewed = world.lists_at(self.state), room.pk is not None
        area = Area(dungeon.theme, dungeon.theme_rooms_left).after_a_room(dice, lists)
        dungeon.set(theme=area.theme, theme_rooms_left=area.rooms_left)
        room.number, room.theme = len(plan) + 1, room.theme or area.theme
        if not previewed:
            room.impression = rules.roll_impression(dice, lists)
        exits = rules.roll_exits(dice, rules.ways_in(plan, room.square))
        if not previewed:
            room.contents = rules.roll_contents(dice, lists)
        secret = rules.secret_door(dice, room.contents, exits)
        maps.set_exits(self.state, room, exits + secret, secret)


class Preview(InDungeon):
    slug = "rydu.preview"
    who = Who.GM

    def prepare(self) -> None:
        super().prepare()
        self.count_as_preparation()

    def perform(self) -> None:
        if maps.room_at(self.state, self.square):
            raise Stale("That room has already been rolled.")
        room = Room(table=self.table, **self.square._asdict())
        lists = world.lists_at(self.state)
        room.impression = rules.roll_impression(self.play.dice, lists)
        room.contents = rules.roll_contents(self.play.dice, lists)
        room.save()
        maps.note_new_layout(self.state)
        self.play.log(Card(title="looks ahead", text=room.description), Kind.DRAW, secret=True)


class LookForAnotherWay(InDungeon):
    slug = "rydu.another_way"

    def perform(self) -> None:
        room = self.dungeon.party_room
        way = rules.another_way(self.play.dice, room.exits)
        maps.set_exits(self.state, room, room.exits + way)
        beyond = maps.room_at(self.state, room.square.toward(way))
        joins = f", to room {beyond.number}" if beyond and beyond.number else ""
        card = Card(title="looks for another way", text=room.exit_name(way) + joins)
        self.play.log(card, Kind.DRAW)


class RollHazard(InDungeon):
    slug = "rydu.roll_hazard"

    def perform(self) -> None:
        room = self.dungeon.party_room
        if not room.contents.hazard_lurks:
            raise Stale("No hazard lurks in this room.")
        room.set(contents=rules.roll_lurking_hazard(self.play.dice, world.lists_at(self.state)))
        card = Card(title="rolls the lurking hazard", text=room.holds, offers=monster_offer(room))
        self.play.log(card, Kind.DRAW)


class Search(InDungeon):
    slug = "rydu.search"
    shows = "log"

    def perform(self) -> None:
        room = self.dungeon.party_room
        # With no GM, the chair's own secret turns up too, and not a roll that would replace it.
        treasure, dice = room.written_treasure_for(is_gm=True), []
        if not treasure:
            if room.searched:
                self.caution("Treasure is rolled once a room.", "Roll again")
            lists = world.lists_at(self.state)
            face, treasure = rules.roll_treasure(self.play.dice, room.kind, lists)
            dice.append(Die(face))
        if treasure:
            room.find_treasure(treasure)
        room.set(searched=True)
        takers = self.state.present_heroes if treasure else []
        about = {"room": str(room.pk)}
        card = Card(
            title=f"searches room {room.number}",
            dice=tuple(dice),
            result="Treasure" if treasure else "Nothing",
            tone=Tone.GOOD if treasure else Tone.PLAIN,
            gloss=treasure,
            offers=tuple(
                Offer(f"Give it to {hero}", "rydu.give_treasure", about | {"hero": str(hero.pk)})
                for hero in takers
            ),
        )
        self.play.log(card, Kind.ROLL)
