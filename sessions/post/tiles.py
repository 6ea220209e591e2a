"""What each table's tile says on the home page, in the same few queries however many there are."""

from dataclasses import dataclass

from django.utils.text import get_text_list

from sessions.models import Seat
from sessions.post import unread


@dataclass(frozen=True)
class News:
    count: int = 0
    why: str = ""  # it is this seat's move
    waiting_for: str = ""

    @property
    def is_my_move(self) -> bool:
        return bool(self.why)


def news_for(seats: list[Seat]) -> dict[Seat, News]:
    """The seats come with their `table` and `position`. An archived table has no news."""
    playing = [seat for seat in seats if not seat.table.archived]
    counts, news = unread.counts(playing), {}
    for seat in playing:
        awaited = seat.table.moves.awaited
        own = awaited.pop(seat.pk, None)
        others = get_text_list([move.name for move in awaited.values()], "and")
        news[seat] = News(counts.get(seat.table_id, 0), own.sentence if own else "", str(others))
    return news
