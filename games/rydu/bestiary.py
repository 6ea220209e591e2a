"""The foes that can be brought on stage by name."""

from collections.abc import Iterable

from games.rydu.charts import BESTIARIES, Beast
from sessions.cards import Offer

BEASTS = {key: beast for beasts in BESTIARIES.values() for key, beast in beasts.items()}


def offer_to_bring(name: str, key: str = "") -> tuple[Offer, ...]:
    """`key` says whose figures it has, if its name is not the bestiary's."""
    params = {"beast": name} | ({"figures": key} if key else {})
    return (Offer(f"Bring {name} on stage", "rydu.bring_foe", params, for_leaders=True),)


def listed_as(name: str, key: str) -> Beast | None:
    """A published beast's figures, under a table's own name for it."""
    beast = BEASTS.get(key) or called(name, BEASTS.values())
    return beast and beast._replace(name=name)


def without_figures(name: str) -> Beast:
    return Beast(name, 1, 1, "", "", "", "")


def called(name: str, beasts: Iterable[Beast]) -> Beast | None:
    """The first of this name, however it was typed."""
    return next((beast for beast in beasts if beast.name.casefold() == name.casefold()), None)
