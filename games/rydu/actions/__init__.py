from games.rydu.actions import (
    aftermath,
    corrections,
    exploring,
    foes,
    growth,
    injuries,
    rolling,
    rooms,
    world,
)

MODULES = (aftermath, corrections, exploring, foes, growth, injuries, rolling, rooms, world)
