from games.rydu.actions import (
    aftermath,
    choosing,
    corrections,
    exploring,
    foes,
    gear,
    growth,
    injuries,
    rolling,
    rooms,
    stage,
    world,
)

MODULES = (
    aftermath,
    choosing,
    corrections,
    exploring,
    foes,
    gear,
    growth,
    injuries,
    rolling,
    rooms,
    stage,
    world,
)
