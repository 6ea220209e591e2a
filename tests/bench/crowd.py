"""Hundreds of tables on one process, each with six sockets."""

import asyncio
import gc
import time
from statistics import median, quantiles

from tests.bench import measures
from tests.bench.clients import HEARTBEAT_SECONDS, IDLE_HEARTBEAT_SECONDS, Table, http_session
from tests.bench.sites import Site

CROWD = 500
LARGE_CROWD = 1000
SECONDS_BETWEEN_ACTIONS = 25  # at each table
WATCH_SECONDS = 30
ROUNDS = 4


def run(folder, report):
    Site(folder / "lone").seed(crowd=2)
    with Site(folder / "crowd").seed(crowd=LARGE_CROWD) as site, Site(folder / "lone") as lone:
        # A collection stops these thousands of clients for half a second, and would be timed.
        gc.disable()
        asyncio.run(measure(site, lone, report))
        gc.enable()


async def measure(site, lone, report):
    async with http_session() as http:
        everyone, yardstick = site.tables(http, "crowd"), lone.tables(http, "crowd")
        tables = everyone[:CROWD]
        await measures.connect_all([*tables[:2], *yardstick])
        await measures.latencies(200, tables[:2], yardstick)
        before = site.megabytes
        await measures.connect_all(tables[2:])
        report(kilobytes_a_socket=(site.megabytes - before) * 1000 / (6 * (CROWD - 2)))

        report(heartbeat_in_use_percent=await share_of_a_core(site, HEARTBEAT_SECONDS))
        alone, middle, slowest = await against_one_table(tables, yardstick)
        report(alone_ms=alone, crowd_median_ms=middle, crowd_median_ratio=middle / alone)
        report(crowd_p99_ms=slowest, crowd_p99_ratio=slowest / middle)
        (unqueued,) = await measures.latencies(200, tables[:2])  # what the sockets alone cost
        report(crowd_unqueued_ms=unqueued)
        report(heartbeat_idle_percent=await share_of_a_core(site, IDLE_HEARTBEAT_SECONDS))

        Table.heartbeat_seconds = HEARTBEAT_SECONDS
        site.server.restart()
        await asyncio.gather(*(table.hang_up() for table in tables))
        missed = {table: await table.seats[0].post("say", {"text": "Hi"}) for table in tables[::10]}
        report(reconnect_seconds=await measures.connect_all(tables))
        behind = [
            seat for table, to in missed.items() for seat in table.seats if seat.revision < to
        ]
        report(not_caught_up=len(behind))

        for start in range(CROWD, LARGE_CROWD, 100):
            await measures.connect_all(everyone[start : start + 100])
        alone, middle, slowest = await against_one_table(everyone, yardstick)
        report(large_crowd_median_ms=middle, large_crowd_median_ratio=middle / alone)
        report(large_crowd_p99_ms=slowest, server_errors=site.server.log.count("Traceback"))


async def share_of_a_core(site, heartbeat_seconds):
    """What the server spends, in percent, while nobody plays."""
    Table.heartbeat_seconds = heartbeat_seconds
    await asyncio.sleep(heartbeat_seconds * 1.25)  # until every socket has the new pace
    cpu, started = site.cpu_seconds, time.perf_counter()
    await asyncio.sleep(WATCH_SECONDS)
    return 100 * (site.cpu_seconds - cpu) / (time.perf_counter() - started)


async def against_one_table(tables, yardstick):
    """Takes turns with a server that has no crowd, since this machine's speed drifts."""
    alone, together = [], []
    for _ in range(ROUNDS):
        alone += await measures.latencies(50, yardstick)
        rate = len(tables) // SECONDS_BETWEEN_ACTIONS
        together += await measures.steady_play(tables, rate, seconds=60 // ROUNDS)
    return median(alone), median(together), quantiles(together, n=100)[98]
