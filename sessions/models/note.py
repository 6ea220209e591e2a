from collections.abc import Iterable

from django.db import models

from characters.text import NAME_LENGTH
from sessions.models.rows import TableRow
from sessions.models.table import Seat


class Note(TableRow):
    """A page of the shared notebook or, with an owner, one seat's private notes."""

    class Topic(models.TextChoices):
        PEOPLE = "people"
        PLACES = "places"
        THINGS = "things"

    owner = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="notes")
    topic = models.CharField(max_length=10, choices=Topic, default=Topic.THINGS)
    title = models.CharField(max_length=NAME_LENGTH)
    text = models.TextField(blank=True)

    @classmethod
    def by_topic(cls, notes: Iterable["Note"]) -> list[tuple[str, list["Note"]]]:
        """Each topic that has any notes, with them in alphabetical order."""
        in_order = sorted(notes, key=lambda note: note.title.casefold())
        found = [(each.label, [n for n in in_order if n.topic == each]) for each in cls.Topic]
        return [(label, notes) for label, notes in found if notes]
