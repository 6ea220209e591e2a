"""The changes to a hero that "Previously" tells. Luck and bonus dice are only counting."""

from characters.db.tracking import Fact

_GAINED = {
    "Gear": "now carries “{}”",
    "Injury": "was hurt (“{}”)",
    "Secret": "learned the Secret “{}”",
    "Trait": "gained the Trait “{}”",
}
_LOST = {"Gear": "parted with “{}”", "Injury": "recovered from “{}”"}


def of(fact: Fact) -> str:
    told = fact.after or fact.before
    if fact.before and fact.after:
        return f"now has {told}" if fact.label == "Trait" else ""
    if (fact.label, told) == ("Injury", "a lost die"):
        return "was hurt" if fact.after else "healed"
    if (fact.label, told) == ("Label", "down"):
        return "went down" if fact.after else "got back up"
    return (_GAINED if fact.after else _LOST).get(fact.label, "").format(told)
