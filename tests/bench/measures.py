"""Each measure alternates between the things that it compares, so noise falls on both."""

import asyncio
import itertools
import random
import time
from statistics import median

_chance = random.Random(0)


async def latencies(count, *groups):
    """The median for each group of tables, one action at a time, after a warm-up."""
    times = [[] for _ in groups]
    turns = [itertools.cycle(tables) for tables in groups]
    for _ in range(count + count // 4):
        for taken, tables in zip(times, turns, strict=True):
            taken.append(await next(tables).act())
            await asyncio.sleep(0.004)  # lets the server finish with one before the next
    return [median(taken[-count:]) for taken in times]


async def flat_out(table, *, seconds=float("inf"), actions=float("inf")):
    """Every seat acts again as soon as all six have its last update. Returns how many did."""
    deadline, done = time.perf_counter() + seconds, 0

    async def play(seat):
        nonlocal done
        while time.perf_counter() < deadline and done < actions:
            await table.act(seat)
            done += 1

    await asyncio.gather(*map(play, table.seats))
    return done


async def saturation(seconds, *groups):
    """Actions a second for each group, with one of its tables playing at a time."""
    done, spent = [0] * len(groups), [0.0] * len(groups)
    for round_number in range(4):
        for place, tables in enumerate(groups):
            started = time.perf_counter()
            done[place] += await flat_out(tables[round_number % len(tables)], seconds=seconds / 4)
            spent[place] += time.perf_counter() - started
    return [count / taken for count, taken in zip(done, spent, strict=True)]


async def openings(count, *tables, path=""):
    """The median time to fetch each table's page, as the GM."""
    times = [[] for _ in tables]
    for _ in range(count):
        for taken, table in zip(times, tables, strict=True):
            started = time.perf_counter()
            await table.seats[0].get(path)
            taken.append((time.perf_counter() - started) * 1000)
    return [median(taken) for taken in times]


async def steady_play(tables, rate, seconds):
    """Each action's latency, at random moments and random tables."""
    playing = []
    due = time.perf_counter()
    for _ in range(rate * seconds):
        due += _chance.expovariate(rate)
        await asyncio.sleep(max(0, due - time.perf_counter()))
        playing.append(asyncio.create_task(_chance.choice(tables).act()))
    return await asyncio.gather(*playing)


async def connect_all(tables):
    started = time.perf_counter()
    await asyncio.gather(*(table.connect() for table in tables))
    return time.perf_counter() - started
