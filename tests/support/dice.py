import random


class Script:
    """Dice that show the given faces, in order, and fail if asked for any more."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, sides=6):
        assert self.faces, "The script has run out of faces"
        assert 1 <= self.faces[0] <= sides, f"A d{sides} can't show {self.faces[0]}"
        return self.faces.pop(0)


class Seeded:
    def __init__(self, seed=0):
        self.random = random.Random(seed)

    def roll(self, sides=6):
        return self.random.randint(1, sides)
