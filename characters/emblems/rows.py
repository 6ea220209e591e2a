from typing import ClassVar

from django.db import models

from characters import emblems


class Emblazoned(models.Model):
    """A row with an emblem: the one chosen for it, or else one that suits its words."""

    emblem = models.CharField(max_length=emblems.NAME_LENGTH, blank=True, default="")

    emblem_sort: ClassVar[emblems.Sort] = emblems.Sort.THING

    class Meta:
        abstract = True

    @property
    def shown_emblem(self) -> str:
        return self.emblem if self.emblem in emblems.every() else self.fitting_emblem

    @property
    def fitting_emblem(self) -> str:
        """Draw it only from words that everyone who sees the row may read."""
        return emblems.fitting(self.emblem_sort, str(self))
