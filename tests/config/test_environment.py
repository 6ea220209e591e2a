import pytest
from django.core.exceptions import ImproperlyConfigured

from config import environment


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://play.example.org", "https://play.example.org"),
        (" HTTPS://Play.Example.org:443/ ", "https://play.example.org"),
        ("http://192.168.1.20:8080/", "http://192.168.1.20:8080"),
        ("", ""),
    ],
)
def test_the_public_url_becomes_what_a_browser_sends(typed, origin):
    assert environment.origin(typed) == origin


@pytest.mark.parametrize("typed", ["example.org", "ftp://example.org", "https://example.org/play"])
def test_a_public_url_that_cannot_work_is_refused(typed):
    with pytest.raises(ImproperlyConfigured, match="TABLESIDE_PUBLIC_URL"):
        environment.origin(typed)


def test_a_database_url_keeps_its_own_options_beside_the_pool(tmp_path):
    made = environment.database("postgres://me:p%40ss@db.example/play?sslmode=require", tmp_path)
    assert (made["PASSWORD"], made["NAME"]) == ("p@ss", "play")
    assert {"sslmode", "pool"} <= set(made["OPTIONS"])
