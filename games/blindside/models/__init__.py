from games.blindside.models.hero import Debility, Foresight, Mind, Motif, Trait
from games.blindside.models.premise import Premise
from games.blindside.models.roll import Roll, Task
from games.blindside.models.story import HouseRule, Part, Scene, Story

__all__ = [
    "Debility",
    "Foresight",
    "HouseRule",
    "Mind",
    "Motif",
    "Part",
    "Premise",
    "Roll",
    "Scene",
    "Story",
    "Task",
    "Trait",
]
