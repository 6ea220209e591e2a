"""Nerve, a third game that exists to prove the contract in docs/adding-a-game.md."""

from django.apps import AppConfig


class NerveConfig(AppConfig):
    name = "tests.games.nerve"

    def ready(self) -> None:
        from sessions.games import register
        from tests.games.nerve.game import Nerve

        register(Nerve())
