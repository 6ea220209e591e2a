"""The demo's own settings, so that no real site has its way of signing in."""

from config.settings import *  # noqa: F403

ROOT_URLCONF = "config.demo.urls"
