"""Reads a hero's events as what they come to."""

from collections import Counter
from collections.abc import Iterable, Sequence

from characters.db.tracking import Fact
from characters.models import Hero, HeroEvent


def net_change(events: Iterable[HeroEvent]) -> list[Fact]:
    """Each thing's first and last value, less whatever ended as it began."""
    spans: dict[str, Fact] = {}
    for event in events:
        for fact in event.facts:
            spans[fact.key] = spans.get(fact.key, fact)._replace(after=fact.after)
    net: list[Fact] = []
    for fact in spans.values():
        # A sheet that is written afresh has new rows which say what the old ones said.
        opposite = next((other for other in net if _cancel(fact, other)), None)
        if opposite:
            net.remove(opposite)
        elif fact.before != fact.after:
            net.append(fact)
    return net


def in_words(facts: Iterable[Fact]) -> tuple[str, ...]:
    repeats = Counter(map(str, facts))
    return tuple(told if times == 1 else f"{told} (×{times})" for told, times in repeats.items())


def told(event: HeroEvent) -> tuple[str, ...]:
    """One event's changes or, for a hero's making, the sheet that they began with."""
    if is_creation(event):
        return tuple(f"{fact.label}: {fact.after}" for fact in event.facts)
    return in_words(net_change([event]))


def _cancel(one: Fact, other: Fact) -> bool:
    mirrored = (one.label, one.before, one.after) == (other.label, other.after, other.before)
    return mirrored and not (one.before and one.after)


def is_creation(event: HeroEvent) -> bool:
    return any(is_name(fact) and not fact.before for fact in event.facts)


def since_creation(events: Sequence[HeroEvent]) -> Sequence[HeroEvent]:
    """A new hero's events, without their making and any rerolls."""
    for index in reversed(range(len(events))):
        if is_creation(events[index]) or _is_reroll(events[index]):
            return events[index + 1 :]
    return events


def _is_reroll(event: HeroEvent) -> bool:
    """Only its cause tells it from an edit that renames the hero and adds to their sheet."""
    names = filter(is_name, event.facts)
    return any(event.cause.endswith(f"rerolls {name.before} as {name.after}") for name in names)


def is_name(fact: Fact) -> bool:
    return fact.key.startswith(f"{Hero._meta.label_lower}:") and fact.label == "Name"
