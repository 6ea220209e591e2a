"""The foes that a table can bring on stage by name."""

from collections.abc import Iterable

from games.rydu.charts import Beast
from sessions.cards import Offer


def offer_to_bring(name: str) -> tuple[Offer, ...]:
    return (Offer(f"Bring {name} on stage", "rydu.bring_foe", {"beast": name}, for_leaders=True),)


def called(name: str, beasts: Iterable[Beast]) -> Beast | None:
    """The first of this name, however it was typed."""
    return next((beast for beast in beasts if beast.name.casefold() == name.casefold()), None)
