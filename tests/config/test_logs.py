import logging

import pytest
from django.test import Client

from config.logs import DiscreetFormatter
from sessions.models import Publication

LINKS = {
    "invite": lambda table: f"/join/{table.invite_token}",
    "watch": lambda table: f"/watch/{table.watch_token}/",
    "TV": lambda table: f"/tv/{table.tv_token}/",
    "story": lambda table: Publication.objects.create(table=table).get_absolute_url(),
}


@pytest.mark.parametrize("kind", LINKS)
def test_a_wrong_turn_under_a_secret_link_is_logged_without_it(rydu, caplog, kind, monkeypatch):
    link, logger = LINKS[kind](rydu.table).rstrip("/"), logging.getLogger("django.request")
    monkeypatch.setattr(logger, "handlers", [caplog.handler])
    with caplog.at_level(logging.WARNING, logger.name):
        assert Client().get(f"{link}/pictures/gone.webp").status_code == 404
    line = DiscreetFormatter().format(caplog.records[-1])
    assert "Not Found" in line and link.rpartition("/")[2] not in line
