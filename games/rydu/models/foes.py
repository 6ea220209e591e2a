from django.db import models

from characters.fields import between
from characters.text import NAME_LENGTH
from games.rydu.charts import Beast
from games.rydu.rules.foes import MAX_DAMAGE, MAX_HIT_DICE
from sessions.models import TableRow


class FoeStats(TableRow):
    name = models.CharField(max_length=NAME_LENGTH)
    hit_dice = models.PositiveSmallIntegerField()
    damage = models.PositiveSmallIntegerField()
    tags = models.TextField(blank=True)
    about = models.TextField(blank=True)
    instinct = models.TextField(blank=True)
    moves = models.TextField(blank=True, help_text="One a line.")

    class Meta(TableRow.Meta):
        abstract = True
        constraints = [between("hit_dice", 1, MAX_HIT_DICE), between("damage", 1, MAX_DAMAGE)]

    @property
    def stats(self) -> Beast:
        return Beast(*(getattr(self, name) for name in Beast._fields))


class KeptFoe(FoeStats):
    """One of the GM's own, to bring on stage again."""

    secret = models.BooleanField(default=False, help_text="It was made hidden.")


class Foe(FoeStats):
    """A foe on stage, or hidden in the wings."""

    dice_left = models.PositiveSmallIntegerField()
    hidden = models.BooleanField(default=False)
    surrendered = models.BooleanField(default=False)

    class Meta(FoeStats.Meta):
        constraints = [
            *FoeStats.Meta.constraints,
            models.CheckConstraint(
                name="rydu_foe_dice_left_bounds",
                condition=models.Q(dice_left__lte=models.F("hit_dice")),
            ),
        ]

    @property
    def dice_lost(self) -> int:
        return self.hit_dice - self.dice_left

    @property
    def is_fighting(self) -> bool:
        return self.dice_left > 0 and not self.hidden and not self.surrendered

    def facts(self) -> dict[str, object]:
        return {
            "Name": self.name,
            "Hit dice": f"{self.dice_left} of {self.hit_dice}",
            "Damage": self.damage,
            "Tags": self.tags,
        }
