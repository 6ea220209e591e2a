from django.db import models

from characters.text import NAME_LENGTH
from sessions.models.hideable import Hideable

MIN_SEGMENTS, MAX_SEGMENTS = 2, 12


class Clock(Hideable):
    title = models.CharField(max_length=NAME_LENGTH)
    text = models.TextField(blank=True, help_text="What happens when it fills.")
    segments = models.PositiveSmallIntegerField(default=4)
    filled = models.PositiveSmallIntegerField(default=0)

    word = "clock"

    class Meta(Hideable.Meta):
        constraints = [
            models.CheckConstraint(
                name="clock_bounds",
                condition=models.Q(
                    segments__range=(MIN_SEGMENTS, MAX_SEGMENTS), filled__lte=models.F("segments")
                ),
            )
        ]
