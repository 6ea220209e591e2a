"""Takes a departing player's pictures out of a table that others go on playing at."""

from collections.abc import Collection

from characters.picture_refs import PIN
from sessions.cards import Card
from sessions.pictures import uses
from sessions.play import Play


def forget(play: Play, keys: Collection[str]) -> None:
    if not keys:
        return
    for model in play.state.prep_models:
        for thing in play.state.rows(model):
            if thing.art and thing.art.key in keys:
                thing.set(picture=None)
            if (text := _without(thing.whole_text, keys)) != thing.whole_text:
                thing.set(**{thing.text_field: text})
    for hero in play.state.heroes:
        if hero.picture and hero.picture.key in keys:
            hero.set(picture=None)
    for stored in uses.holding(play.table.entries.all(), "card", *uses.SIGNS):
        entry = play.entries.get(stored.pk, stored)
        if (card := _card_without(entry.card, keys)) != entry.card:
            entry.card = card
            play.restamp(entry)


def _without(text: str, keys: Collection[str]) -> str:
    return PIN.sub(lambda pin: "" if pin[1] in keys else pin[0], text)


def _card_without(card: Card, keys: Collection[str]) -> Card:
    card = card.but(text=_without(card.text, keys))
    if card.portrait and card.portrait.key in keys:
        card = card.but(portrait=None)
    if card.picture and card.picture.key in keys:
        return card.but(picture=None).noting("Its picture was deleted")
    return card
