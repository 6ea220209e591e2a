"""Whoever holds a link can ask for a whole story, and mustn't crowd others out by it."""

import pytest

from config.serving.lanes import lane_for
from sessions.models import Publication
from tests.config.test_guards import limited, use_up  # noqa: F401

DOWNLOADS = ("markdown", "html", "zip", "book")


def is_refused(client, url, limit):
    reply = client.get(url)
    assert client.get(url, REMOTE_ADDR="192.0.2.1").status_code == 200
    return reply.status_code == 429 and f"Too many {limit}" in reply.text


@pytest.mark.usefixtures("limited")
def test_downloads_are_limited_by_address(rydu, client):
    use_up("downloads")
    for kind in DOWNLOADS:
        assert is_refused(client, f"/watch/{rydu.table.watch_token}/journal/{kind}", "downloads")
    assert rydu.ana.get("journal/").status_code == 200


@pytest.mark.usefixtures("limited")
def test_a_storys_pages_are_limited_by_address(rydu, client):
    link = Publication.objects.create(table=rydu.table).get_absolute_url()
    use_up("story pages")
    assert is_refused(client, f"{link}?from=7", "story pages")


@pytest.mark.parametrize("path", ["/account/data", *(f"/t/a/journal/{kind}" for kind in DOWNLOADS)])
def test_asking_only_for_the_headers_takes_no_thread_from_play(path):
    assert lane_for("HEAD", path) == lane_for("GET", path) != lane_for("GET", "/t/a/")
