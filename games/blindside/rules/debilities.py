"""The Debilities that rules watch for. A sheet keeps each one's key beside its words."""

from collections.abc import Collection

from games.blindside.charts import NAMED_DEBILITIES
from games.blindside.rules.foresight import BLOCKED
from games.blindside.rules.rolling import UNLUCKY

HELD_ONCE = (UNLUCKY, BLOCKED)


def key_for(name: str) -> str:
    """The key of a Debility that was typed or read from a file, if the game names it."""
    known = {
        said.casefold(): key for key, words in NAMED_DEBILITIES.items() for said in (key, words)
    }
    return known.get(name.casefold(), "")


def is_already_held(key: str, held: Collection[str]) -> bool:
    return key in HELD_ONCE and key in held
