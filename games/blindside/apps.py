from django.apps import AppConfig


class BlindsideConfig(AppConfig):
    name = "games.blindside"

    def ready(self) -> None:
        from games.blindside.game import Blindside
        from sessions.games import register

        register(Blindside())
