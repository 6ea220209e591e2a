"""The fault run. docs/performance.md gives its method."""

import argparse
import asyncio
import json
import time
from collections import Counter

from playwright.async_api import async_playwright

from tests.faults import sites
from tests.faults.evening import Evening, Tally
from tests.support.browser import launch

KINDS = ("sqlite", "postgresql")


async def play_on(kind, faults, asked, browser, tally):
    with sites.running(kind) as site:
        for number, done in enumerate(range(0, faults, asked.per_table)):
            evening = Evening(site, browser, f"{asked.seed} {kind} {number}", tally)
            game = ("rydu", "blindside")[(number + KINDS.index(kind)) % 2]
            known = len(tally.findings)
            await evening.play(game, evening.deal(min(asked.per_table, faults - done)))
            print(
                f"{kind}, {game}: {tally.faults.total()} faults, {dict(tally.counts)}", flush=True
            )
            for finding in tally.findings[known:]:
                print("  FOUND", *finding, flush=True)
        tally.findings += [("hung when told to stop", port) for port in site.hung]


async def run(kinds, asked):
    tally = Tally()
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        for kind in kinds:
            await play_on(kind, asked.faults // len(kinds), asked, browser, tally)
    return tally


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--faults", type=int, default=32)
    parser.add_argument("--per-table", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=KINDS)
    asked, began = parser.parse_args(), time.monotonic()
    tally = asyncio.run(run([asked.only] if asked.only else KINDS, asked))
    found = Counter(kind for kind, _ in tally.findings)
    seconds = round(time.monotonic() - began)
    print(json.dumps({"faults": tally.faults, **tally.counts, "found": found, "seconds": seconds}))
    raise SystemExit(bool(found))


if __name__ == "__main__":
    main()
