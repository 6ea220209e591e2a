"""Turns the host's few settings into Django's many."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"


def database(url: str, folder: Path) -> dict[str, Any]:
    if not url:
        return {
            "ENGINE": SQLITE,
            "NAME": folder / "tableside.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # SQLite ignores select_for_update, so a transaction takes the write lock up front.
                "transaction_mode": "IMMEDIATE",
                "timeout": 10,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured(
            "DATABASE_URL must start with postgres://. Leave it unset to use SQLite."
        )
    parsed = environ.Env.db_url_config(url, engine=POSTGRESQL)
    # A connection for each worker thread. A player hears of an outage within `timeout` seconds,
    # and a short `reconnect_timeout` keeps the pool from backing off for minutes afterwards.
    pool = {"min_size": 2, "max_size": 8, "timeout": 3, "reconnect_timeout": 2}
    options = {"connect_timeout": 5, "pool": pool} | parsed.get("OPTIONS", {})
    return parsed | {"OPTIONS": options}


def channel_layer(redis_url: str) -> dict[str, Any]:
    if not redis_url:
        return {"BACKEND": "sessions.live.layer.LocalLayer"}
    if not redis_url.startswith(("redis://", "rediss://")):
        raise ImproperlyConfigured("REDIS_URL must start with redis:// or rediss://.")
    # Pub/sub ignores database numbers, so the prefix keeps two sites on one Redis apart.
    number = urlsplit(redis_url).path.strip("/") or "0"
    return {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [redis_url], "prefix": f"tableside{number}"},
    }


def origin(url: str) -> str:
    """A public URL as a browser writes it in the Origin header."""
    if not url:
        return ""
    parts = urlsplit(url.strip().lower())
    default_port = {"http": ":80", "https": ":443"}.get(parts.scheme)
    if not (default_port and parts.hostname) or parts.path.strip("/") or parts.query:
        raise ImproperlyConfigured(
            f"TABLESIDE_PUBLIC_URL is {url!r}. It must be a scheme and a host with no path, "
            "such as https://play.example.org."
        )
    return f"{parts.scheme}://{parts.netloc.removesuffix(default_port)}"
