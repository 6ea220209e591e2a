"""What a dead or slow service does to a roll, where everyone is told of everything."""

import asyncio
from contextlib import ExitStack

from tests.bench import measures
from tests.bench.clients import http_session
from tests.bench.sites import Site
from tests.support.stand_ins import Discord, PushService

# Two tables are alike, and the gap between them is the noise.
CASES = ("off", "working", "working_again", "dead", "slow")


async def _post(seat, path, fields=None):
    address = seat.headers["Origin"] + path
    async with seat.table.http.post(address, data=fields, headers=seat.headers) as response:
        response.raise_for_status()
        return await response.text()


async def _switch_on(table, discord, push):
    await table.seats[0].post("connect_discord", {"address": discord.address, "relaying": "story"})
    for seat in table.seats:
        phone = push.subscribe(await _post(seat, "/push/key"))
        await _post(seat, "/push/subscribe", phone.subscription)
        await seat.post("notifications", {"level": "everything"})


async def _play(site, services, count):
    async with http_session() as http:
        tables = dict(zip(CASES, site.tables(http, "one"), strict=True))
        await measures.connect_all(tables.values())
        for case, pair in services.items():
            await _switch_on(tables[case], *pair)
        medians = await measures.latencies(count, *([table] for table in tables.values()))
        await asyncio.gather(*(table.hang_up() for table in tables.values()))
        return dict(zip(CASES, medians, strict=True))


def run(folder, report, count=200):
    site = Site(folder, TABLESIDE_OUTBOUND_HOSTS="127.0.0.1").seed(one=len(CASES))
    with ExitStack() as stack:
        enter = stack.enter_context
        services = {case: (enter(Discord()), enter(PushService())) for case in CASES[1:]}
        for case, pair in services.items():
            for service in pair:
                service.down, service.slow = case == "dead", case == "slow"
        took = asyncio.run(_play(enter(site), services, count))
        for _, push in services.values():
            push.wait_for(lambda push=push: push.requests)
    working = took["working"]
    report(**{f"outbox_{case}_ms": ms for case, ms in took.items()})
    report(outbox_noise_ratio=took["working_again"] / working)
    report(outbox_dead_ratio=took["dead"] / working, outbox_slow_ratio=took["slow"] / working)
