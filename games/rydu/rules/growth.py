"""What Luck buys, and what the Secrets do."""

from collections.abc import Collection
from enum import StrEnum

from games.rydu.charts import SECRETS
from games.rydu.rules.luck import Purse
from sessions.refusals import Refusal

ADVANCE_COST = 7
MAX_RATING = 3
MAX_TRAITS = 20
MAX_SECRETS = 30


class Knack(StrEnum):
    """The listed Secrets, and a player's own. These are keys, as rows and hero files hold them."""

    TOUGH = "Tough"
    REFLEXES = "Reflexes"
    JADED = "Jaded"
    DANGEROUS = "Dangerous"
    FIRST_AID = "First Aid"
    OWN = "Own"


NAMES = {Knack(key): secret["name"] for key, secret in SECRETS.items()}
EFFECTS = {Knack(key): secret["effect"] for key, secret in SECRETS.items()}


def for_sale(held: Collection[str]) -> list[Knack]:
    return [knack for knack in Knack if knack not in held or knack in (Knack.TOUGH, Knack.OWN)]


def raise_trait(purse: Purse, rating: int, cost: int = ADVANCE_COST) -> tuple[Purse, int]:
    if rating >= MAX_RATING:
        raise Refusal(f"A Trait never has more than {MAX_RATING} dice.")
    return purse.spend(cost), rating + 1


def buy_trait(purse: Purse, held: int, cost: int = ADVANCE_COST) -> Purse:
    if held >= MAX_TRAITS:
        raise Refusal(f"A sheet has room for {MAX_TRAITS} Traits.")
    return purse.spend(cost)


def buy_secret(
    purse: Purse, knack: Knack, held: Collection[str], cost: int = ADVANCE_COST
) -> Purse:
    if knack not in for_sale(held):
        raise Refusal(f"{NAMES[knack]} can be bought only once.")
    if len(held) >= MAX_SECRETS:
        raise Refusal(f"A sheet has room for {MAX_SECRETS} Secrets.")
    return purse.spend(cost)


def damage(held: Collection[str]) -> int:
    return 2 if Knack.DANGEROUS in held else 1


def jaded_skips_roll(face: int) -> bool:
    return face > 1
