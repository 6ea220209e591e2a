from typing import NamedTuple

from django.db import models
from django.urls import reverse
from django.utils import timezone

from characters.fields import ValueField
from characters.models.player import Player
from characters.picture_refs import PictureRef
from characters.text import LINE_LENGTH, NAME_LENGTH


class Report(NamedTuple):
    """What was found when an adventure was read, so that a list of them needn't read each."""

    blurb: str = ""
    understood: tuple[str, ...] = ()
    plain_notes: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()


class Adventure(models.Model):
    """Prep that a player owns, as its Markdown file. A table takes a copy and never writes back."""

    owner = models.ForeignKey(Player, models.CASCADE, related_name="adventures")
    game = models.SlugField(blank=True, help_text="Blank until its owner says which it is for.")
    title = models.CharField(max_length=NAME_LENGTH)
    text = models.TextField()
    report = ValueField(Report)
    created_at = models.DateTimeField(default=timezone.now)

    shipped_as = ""  # one that comes with a game has no row, and goes by "game/name"

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("adventure", args=[self.ref])

    @property
    def ref(self) -> str:
        return self.shipped_as or str(self.pk)


class AdventurePicture(models.Model):
    """Which picture a name in an adventure's text stands for."""

    adventure = models.ForeignKey(Adventure, models.CASCADE, related_name="pictures")
    name = models.CharField(max_length=LINE_LENGTH, help_text="Its path, from the Markdown file.")
    picture = ValueField(PictureRef)

    class Meta:
        ordering = ["pk"]
