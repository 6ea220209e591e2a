"""What a player decides after the dice."""

from games.blindside.decisions.base import OWN_WORDS
from games.blindside.decisions.order import current, facing, move_on

__all__ = ["OWN_WORDS", "current", "facing", "move_on"]
