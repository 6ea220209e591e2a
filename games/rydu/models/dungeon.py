import secrets
from typing import Any

from django.db import models

from characters.text import LINE_LENGTH, NAME_LENGTH
from games.rydu.rules.dungeon import KINDS, WAY_NAMES, Contents, Square
from sessions.models import Table, TableRow


class MapRow(TableRow):
    """The layout is undone as one thing. What is written in a room is that room's alone."""

    class Meta(TableRow.Meta):
        abstract = True

    @property
    def subject(self) -> str:
        return "dungeon"

    @property
    def subject_name(self) -> str:
        return "the dungeon"


class Room(MapRow):
    level = models.SmallIntegerField()
    x = models.SmallIntegerField()
    y = models.SmallIntegerField()
    number = models.PositiveSmallIntegerField(
        null=True, help_text="None while it is only the GM's preview."
    )
    exits = models.CharField(max_length=6, blank=True)
    secret_exits = models.CharField(max_length=6, blank=True)
    theme = models.CharField(max_length=NAME_LENGTH, blank=True)
    impression = models.CharField(max_length=LINE_LENGTH, blank=True)
    kind = models.CharField(max_length=10, blank=True)
    feature = models.CharField(max_length=LINE_LENGTH, blank=True)
    feature_key = models.CharField(
        max_length=NAME_LENGTH, blank=True, help_text="Names the rule that hangs on the feature."
    )
    searched = models.BooleanField(default=False)
    treasure = models.CharField(max_length=LINE_LENGTH, blank=True)
    treasure_taken = models.BooleanField(default=False)
    treasure_hidden = models.BooleanField(
        default=False, help_text="The GM wrote it in, and nobody has found it yet."
    )
    notes = models.TextField(blank=True)
    stamp = models.BigIntegerField(default=0, help_text="A new random number at each change.")

    untracked = ("stamp",)
    _changed_from_next_door = False

    class Meta(MapRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["table", "level", "x", "y"], name="one_room_a_square")
        ]

    def __str__(self) -> str:
        return f"Room {self.number}" if self.number else "The room ahead"

    def save(self, **options: Any) -> None:
        if self.values() != self._stored:
            self.stamp = secrets.randbits(48)
        super().save(**options)

    @property
    def subject(self) -> str:
        return super().subject if self._changed_from_next_door else f"room:{self.pk}"

    @property
    def subject_name(self) -> str:
        return super().subject_name if self._changed_from_next_door else str(self).lower()

    def match_neighbour(self, exits: str) -> None:
        """Takes the other side of a neighbour's doors, which is a change of layout only."""
        self._changed_from_next_door = True
        self.set(exits=exits, secret_exits="".join(w for w in self.secret_exits if w in exits))

    @property
    def square(self) -> Square:
        return Square(self.level, self.x, self.y)

    @property
    def contents(self) -> Contents:
        return Contents(self.kind, self.feature, self.feature_key)

    @contents.setter
    def contents(self, contents: Contents) -> None:
        self.kind, self.feature, self.feature_key = contents.kind, contents.feature, contents.key

    @property
    def kind_name(self) -> str:
        return KINDS.get(self.kind, "")

    @property
    def holds(self) -> str:
        if self.kind in ("monster", "hazard") and not self.contents.hazard_lurks:
            return f"{self.kind_name}: {self.feature}" if self.feature else self.kind_name
        return self.feature or self.kind_name

    @property
    def description(self) -> str:
        return " · ".join(dict.fromkeys(filter(None, (self.theme, self.impression, self.holds))))

    @property
    def monster(self) -> str:
        return self.feature if self.kind == "monster" else ""

    def treasure_for(self, is_gm: bool) -> str:
        """What lies here untaken, as far as a seat may know."""
        return "" if self.treasure_taken or (self.treasure_hidden and not is_gm) else self.treasure

    def written_treasure_for(self, is_gm: bool) -> str:
        """What a search would find with no roll."""
        return self.treasure_for(is_gm) if self.treasure_hidden or not self.searched else ""

    def find_treasure(self, treasure: str) -> None:
        self.set(searched=True, treasure=treasure, treasure_taken=False, treasure_hidden=False)

    def exit_name(self, way: str) -> str:
        return f"secret {WAY_NAMES[way]}" if way in self.secret_exits else WAY_NAMES[way]

    @property
    def exit_names(self) -> str:
        return ", ".join(map(self.exit_name, self.exits))

    def facts(self) -> dict[str, object]:
        return {
            "Theme": self.theme,
            "First impression": self.impression,
            "Contents": self.holds,
            f"Exits of room {self.number}": self.exit_names,
            "Treasure": "" if self.treasure_hidden else self.treasure,
        }


class Dungeon(MapRow):
    table = models.OneToOneField(Table, models.CASCADE, related_name="+")
    party_room = models.ForeignKey(Room, models.CASCADE, related_name="+")
    theme = models.CharField(max_length=NAME_LENGTH)
    theme_rooms_left = models.PositiveSmallIntegerField()
    layout = models.PositiveIntegerField(
        default=0, help_text="Counts new rooms and exits, so that undo takes them back in order."
    )
