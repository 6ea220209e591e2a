"""The installed games, and what can be opened and done at their tables."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sessions.action import Dialog
    from sessions.games import Game

games: dict[str, "Game"] = {}
# Actions and dialogs by slug: the core's under None, and each game's under its own slug.
controls: dict[str | None, dict[str, type["Dialog"]]] = {}


def find_control(game: str, slug: str) -> type["Dialog"] | None:
    return controls[game].get(slug) or controls[None].get(slug)
