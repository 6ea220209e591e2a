from games.blindside.actions import (
    corrections,
    oracle,
    rewriting,
    rolling,
    scenes,
    story,
    upkeep,
)

MODULES = (corrections, oracle, rewriting, rolling, scenes, story, upkeep)
