from django.db import models

from characters.text import NAME_LENGTH
from sessions.models.hideable import Hideable


class Scene(Hideable):
    """A prepared scene: words to read out, with the GM's notes in secret blocks."""

    title = models.CharField(max_length=NAME_LENGTH)
    text = models.TextField(blank=True)

    word = "scene"
