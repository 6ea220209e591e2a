from django.apps import AppConfig


class RyduConfig(AppConfig):
    name = "games.rydu"

    def ready(self) -> None:
        from games.rydu.game import Rydu
        from sessions.games import register

        register(Rydu())
