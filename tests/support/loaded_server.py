"""The real `tableside` command, whose dice first show any faces left in a file by a test."""

import os
from pathlib import Path

from config.cli import main
from sessions.dice import SystemDice

fair_roll = SystemDice.roll


def roll(self, sides=6):
    path = Path(os.environ["TABLESIDE_DATA"]) / "faces"
    faces = path.read_text().split() if path.exists() else []
    if not faces:
        return fair_roll(self, sides)
    path.write_text(" ".join(faces[1:]))
    return int(faces[0])


if __name__ == "__main__":
    SystemDice.roll = roll
    main()
