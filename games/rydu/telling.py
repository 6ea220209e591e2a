"""Rydu's cards as the story tells them: results without their rules, and rooms as prose."""

from django.utils.text import capfirst

from sessions.cards import Card
from sessions.models import Kind

FIRST_ROOM = "Into the dungeon: room 1"

_OUTCOMES = {
    "there's a problem": "It goes wrong",
    "with no problem": "It fails, and quick reflexes spare the worst",
    "with a complication": "It works, with a complication",
    "with no complication": "It works",
    "you get it": "It works",
    "keep two": "The blow lands, at a price",
    "keep all three": "The blow lands clean",
    "dire straits": "It only gets worse",
    "half your dice back": "It helps a little",
    "every die back": "The hurts are mended",
    "seen it all before": "It is nothing new, and it works",
}
# What 1.0.0 stored without saying that it is no story.
_STORED_BOOKKEEPING = ("rerolls room ", "rewrites room ")


def retold(kind: str, card: Card) -> Card:
    if kind == Kind.ROLL:
        gloss, _, word = card.gloss.partition(": ")
        if gloss in _OUTCOMES:
            return card.but(result=_OUTCOMES[gloss], gloss=word)
        if card.title.startswith("asks: "):
            return card.but(result=f"The omens are {card.result.lower()}")
        if card.result == "Full hit":  # bought with a blow taken
            return card.but(result="The blow lands hard")
    elif kind == Kind.SCENE and card.detail and not card.prompt:
        heading = FIRST_ROOM.partition(":")[0] if card.title == FIRST_ROOM else card.title
        seen = "" if card.title.startswith("Back in ") else in_prose(card.detail)
        return card.but(heading=heading, prompt=seen)
    elif kind == Kind.EVENT and card.title.startswith(_STORED_BOOKKEEPING):
        return card.but(bookkeeping=True)
    return card


def in_prose(description: str) -> str:
    """A rolled room, from "stone · a notable container · monster: Ogre"."""
    told = []
    for part in description.split(" · "):
        kind, _, feature = part.partition(": ")
        if kind == "monster" and feature:
            told.append(f"the lair of {named(feature)}")
        elif part != "empty":
            told.append(f"beware: {feature}" if kind == "hazard" and feature else part)
    return " ".join(f"{capfirst(part).rstrip('.')}." for part in told)


def named(name: str) -> str:
    """With "the" before it, unless it has an article, a number or an owner."""
    first = name.partition(" ")[0]
    if first.lower() in ("the", "a", "an"):
        return first.lower() + name[len(first) :]
    return name if first.isdigit() or "'" in first or "’" in first else f"the {name}"
