from games.blindside.actions import (
    corrections,
    oracle,
    rewriting,
    rolling,
    story,
    upkeep,
)

MODULES = (corrections, oracle, rewriting, rolling, story, upkeep)
