"""What happens at a player's tables when they become another player, or go for good."""

from collections.abc import Iterator

from django.db.models import F

from characters.absent import MissingGame
from characters.db.prepared import fetch
from characters.models import Adventure, Hero, Picture, Player
from sessions.cards import Card
from sessions.engine import seating
from sessions.engine.commit import playing
from sessions.live.broadcast import drop_sockets
from sessions.models import Kind, Note, Role, Seat, Table
from sessions.pictures.forgetting import forget
from sessions.play import Play
from sessions.registry import games
from sessions.state import TableState, write_turn

_HIGHEST_FIRST = [Role.GM, Role.PLAYER, Role.WATCHER, Role.GONE]


def merge(guest: Player, player: Player) -> None:
    """Gives the player everything that the guest has. The guest is then no more."""
    with write_turn():
        drop_sockets(guest)
        for state, seat in _each_last_seat(guest):
            if state.table.game not in games and not _seat_of(state, player):
                seat.set(player_id=player.pk)  # no page is open there to be told
                continue
            with playing(state) as play:
                for hero in state.heroes_of(seat):
                    hero.set(owner_id=player.pk)
                if own := _seat_of(state, player):
                    seat = _merge_seats(play, own, seat)
                seat.set(player_id=player.pk)
        Hero.objects.filter(owner=guest).update(owner=player)
        Adventure.objects.filter(owner=guest).update(owner=player)
        Picture.objects.filter(owner=guest).update(owner=player)
        Player.objects.filter(pk=guest.pk).delete()


def _merge_seats(play: Play, *seats: Seat) -> Seat:
    """Keeps the seat with the higher role, which takes the other's heroes, words and notes."""
    kept, spare = sorted(seats, key=lambda seat: _HIGHEST_FIRST.index(Role(seat.role)))
    for hero in play.state.heroes_of(spare):
        hero.seating.set(seat_id=kept.pk)
    play.table.entries.filter(author=spare).update(author=kept)
    play.table.entries.filter(recipient=spare).update(recipient=kept)
    if notes := spare.notes.first():
        if own := kept.notes.first():
            own.set(text=f"{own.text}\n\n{notes.text}".strip())
            notes.delete()
        else:
            notes.set(owner_id=kept.pk)
    if spare.role != Role.GONE:
        play.announce(Card(title=f"{kept}'s two seats are now one"))
    spare.set(role=Role.GONE, player_id=None)
    kept.set(redraw_at=play.revision, words_out=kept.words_out or spare.words_out)
    return kept


def delete(player: Player) -> None:
    """Other people's tables keep their story. A table that nobody else plays at goes too."""
    with write_turn():
        # Only its game knows what rows a hero or a table has.
        played = player.heroes.order_by().values_list("game", flat=True)
        if missing := set(played) - games.keys():
            raise MissingGame(min(missing))
        keys = set(player.pictures.values_list("key", flat=True))
        for state, seat in _each_last_seat(player):
            with playing(state, seat) as play:
                Note.objects.filter(owner=seat).delete()
                forget(play, keys)
                if state.players == [seat]:
                    seating.close_table(play)
                elif seat.role != Role.GONE:
                    play.log(Card(title="leaves the table"), Kind.NOTICE)
                    seating.vacate(play, seat)
                seat.set(player_id=None)
        # Copies of their heroes may have been handed to others.
        Hero.objects.filter(picture__key__in=keys).update(picture=None)
        Player.objects.filter(pk=player.pk).delete()


def change_password(player: Player, password: str) -> None:
    """Signs the player out everywhere."""
    player.set_password(password)
    with write_turn():
        changed = {"password": player.password, "password_changes": F("password_changes") + 1}
        Player.objects.filter(pk=player.pk).update(**changed)
        player.refresh_from_db()
        player.sign_in_links.all().delete()
        player.receipts.all().delete()


def _each_last_seat(player: Player) -> Iterator[tuple[TableState, Seat]]:
    """Each seat of a player who is about to go, for the caller to take from them.

    Afterwards nothing new can come to be theirs. Tables are locked before the player, as in a
    command, and the second round finds any seat that was taken during the first.
    """
    yield from _each_seat(player)
    list(Hero.objects.filter(owner=player).select_for_update())
    list(Player.objects.filter(pk=player.pk).select_for_update())
    yield from _each_seat(player)


def _each_seat(player: Player) -> Iterator[tuple[TableState, Seat]]:
    # Always in one order, so that two callers can't each wait for a table that the other holds.
    for table_id in list(player.seats.order_by("table_id").values_list("table_id", flat=True)):
        for table in fetch(Table, lock=True, pk=table_id):  # none, if it was deleted meanwhile
            state = TableState(table)
            if seat := _seat_of(state, player):
                yield state, seat


def _seat_of(state: TableState, player: Player) -> Seat | None:
    return next((seat for seat in state.rows(Seat) if seat.player_id == player.pk), None)
