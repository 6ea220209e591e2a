from games.blindside.actions import (
    corrections,
    oracle,
    preparing,
    rewriting,
    rolling,
    scenes,
    story,
    upkeep,
)

MODULES = (corrections, oracle, preparing, rewriting, rolling, scenes, story, upkeep)
