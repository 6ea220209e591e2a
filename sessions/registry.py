"""The installed games, and what can be opened and done at their tables."""

from typing import TYPE_CHECKING

from characters.absent import ByGame

if TYPE_CHECKING:
    from sessions.action import Dialog
    from sessions.games import Game

games: dict[str, "Game"] = ByGame()
# Games that lack too much to be registered. The system check says what.
incomplete: list["Game"] = []
# Actions and dialogs by slug: the core's under None, and each game's under its own slug.
controls: dict[str | None, dict[str, type["Dialog"]]] = {}


def find_control(game: str, slug: str) -> type["Dialog"] | None:
    return controls[games[game].slug].get(slug) or controls[None].get(slug)
