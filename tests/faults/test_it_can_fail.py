import asyncio
import sys

import pytest

from tests.faults import sites
from tests.faults.evening import Evening, Tally


@pytest.mark.soak
def test_the_run_finds_a_planted_doubling_loss_leak_and_stale_page():
    tally = Tally()
    with sites.running("sqlite", [sys.executable, "-m", "tests.faults.planted_server"]) as site:
        evening = Evening(site, None, seed=1, tally=tally)
        asyncio.run(evening.play("rydu", [evening.drop_reply] * 50))
    assert {"doubled", "lost", "leaked", "stale"} <= {kind for kind, _ in tally.findings}
