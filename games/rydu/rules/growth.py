"""What 7 Luck buys, and what the Secrets do."""

from collections.abc import Collection
from enum import StrEnum

from games.rydu.rules.luck import Purse
from sessions.refusals import Refusal

ADVANCE_COST = 7
MAX_RATING = 3
MAX_TRAITS = 20
MAX_SECRETS = 30


class Knack(StrEnum):
    """The listed Secrets, and a player's own."""

    TOUGH = "Tough"
    REFLEXES = "Reflexes"
    JADED = "Jaded"
    DANGEROUS = "Dangerous"
    FIRST_AID = "First Aid"
    OWN = "Own"


EFFECTS = {
    Knack.TOUGH: "Buy back dice that one Trait loses to one kind of injury, for 1 Luck each.",
    Knack.REFLEXES: "If speed helps, 1 Luck restores a die or cancels a complication or problem.",
    Knack.JADED: "Roll a Luck die instead of a basic roll. On 2 to 6, no roll is needed.",
    Knack.DANGEROUS: "You deal 2 damage.",
    Knack.FIRST_AID: "+1 on the highest die when you recover.",
}


def for_sale(held: Collection[str]) -> list[Knack]:
    return [knack for knack in Knack if knack not in held or knack in (Knack.TOUGH, Knack.OWN)]


def raise_trait(purse: Purse, rating: int) -> tuple[Purse, int]:
    if rating >= MAX_RATING:
        raise Refusal(f"A Trait never has more than {MAX_RATING} dice.")
    return purse.spend(ADVANCE_COST), rating + 1


def buy_trait(purse: Purse, held: int) -> Purse:
    if held >= MAX_TRAITS:
        raise Refusal(f"A sheet has room for {MAX_TRAITS} Traits.")
    return purse.spend(ADVANCE_COST)


def buy_secret(purse: Purse, knack: Knack, held: Collection[str]) -> Purse:
    if knack not in for_sale(held):
        raise Refusal(f"{knack} can be bought only once.")
    if len(held) >= MAX_SECRETS:
        raise Refusal(f"A sheet has room for {MAX_SECRETS} Secrets.")
    return purse.spend(ADVANCE_COST)


def damage(held: Collection[str]) -> int:
    return 2 if Knack.DANGEROUS in held else 1


def jaded_skips_roll(face: int) -> bool:
    return face > 1
