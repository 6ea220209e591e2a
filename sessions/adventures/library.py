"""Keeping a player's adventures: from a file, or from a table."""

from collections.abc import Mapping
from typing import IO, NamedTuple

from django.db.models import Sum
from django.db.models.functions import Length

from characters.models import Adventure, AdventurePicture
from sessions.adventures import shelf
from sessions.adventures.bundles import unpack
from sessions.adventures.front_matter import with_setting
from sessions.adventures.limits import (
    MAX_ADVENTURES,
    MAX_KEPT_PICTURE_BYTES,
    MEGABYTE,
    check_text_size,
)
from sessions.adventures.pictures import picture_key, pictures_named
from sessions.adventures.reading import Document, introduction_name, read_adventure
from sessions.adventures.writing import with_title, write_adventure
from sessions.refusals import Refusal
from sessions.state import TableState, write_turn


class Arrival(NamedTuple):
    """A file that has been read, and is nobody's yet."""

    adventure: Adventure
    document: Document
    pictures: Mapping[str, bytes]


def read_file(file: IO[bytes], name: str, game: str = "") -> Arrival:
    bundle = unpack(file, name)
    if not bundle.text.strip():
        raise Refusal("That file is empty.")
    document = read_adventure(bundle.text, game, bundle.title)
    adventure = shelf.unsaved(document, bundle.text, list(bundle.pictures), *bundle.remarks)
    return Arrival(adventure, document, bundle.pictures)


def keep(owner_id: int, adventure: Adventure, pictures: Mapping[str, bytes]) -> Adventure:
    check_text_size(len(adventure.text.encode()))  # or its download couldn't be imported
    with write_turn():
        if Adventure.objects.filter(owner_id=owner_id).count() >= MAX_ADVENTURES:
            raise Refusal(f"A player keeps {MAX_ADVENTURES} adventures at most. Delete one first.")
        _check_room_for(owner_id, pictures)
        adventure.owner_id = owner_id
        adventure.save()
        for name, content in pictures.items():
            adventure.pictures.create(name=name, content=content)
    return adventure


def _check_room_for(owner_id: int, pictures: Mapping[str, bytes]) -> None:
    if not pictures:
        return
    kept = AdventurePicture.objects.filter(adventure__owner_id=owner_id)
    size = kept.aggregate(size=Sum(Length("content"), default=0))["size"]
    if size + sum(map(len, pictures.values())) > MAX_KEPT_PICTURE_BYTES:
        most = MAX_KEPT_PICTURE_BYTES // MEGABYTE
        raise Refusal(
            f"A player's adventures hold {most} MB of pictures at most. Delete one first."
        )


def save_table(state: TableState, owner_id: int) -> Adventure:
    text = write_adventure(state, state.table.name)
    document = read_adventure(text)  # so that what is saved is known to open
    pictures = _pictures_brought(owner_id, document, text)
    return keep(owner_id, shelf.unsaved(document, text, list(pictures)), pictures)


def _pictures_brought(owner_id: int, document: Document, text: str) -> dict[str, bytes]:
    """A table holds only pictures' names, so they come from the adventures that it was given."""
    wanted = {picture_key(item.name) for item in pictures_named(text)}
    kept = AdventurePicture.objects.filter(adventure__owner_id=owner_id)
    found: dict[str, tuple[bool, int]] = {}
    for pk, name, title in kept.values_list("pk", "name", "adventure__title") if wanted else ():
        if (key := picture_key(name)) in wanted:
            is_from_there = title == document.title or introduction_name(title) in text
            found[key] = max(found.get(key, (False, 0)), (is_from_there, pk))
    chosen = kept.filter(pk__in=[pk for _, pk in found.values()])
    return {each.name: bytes(each.content) for each in chosen}


def choose_game(adventure: Adventure, game: str) -> None:
    """The file gains the line that it lacked, so that a download of it won't be asked again."""
    names = list(adventure.pictures.values_list("name", flat=True))
    adventure.report = shelf.unsaved(shelf.opened(adventure, game), adventure.text, names).report
    adventure.game, adventure.text = game, with_setting(adventure.text, "game", game)
    _store(adventure, "game", "text", "report")


def rename(adventure: Adventure, title: str) -> None:
    adventure.title, adventure.text = title, with_title(adventure.text, title)
    _store(adventure, "title", "text")


def _store(adventure: Adventure, *fields: str) -> None:
    """It may have been deleted in another tab, and then stays so."""
    values = {name: getattr(adventure, name) for name in fields}
    with write_turn():
        Adventure.objects.filter(pk=adventure.pk).update(**values)
