from django.apps import AppConfig
from django.core import checks
from django.db.models.signals import post_migrate


class SessionsConfig(AppConfig):
    name = "sessions"
    label = "tables"  # django.contrib.sessions has the obvious one

    def ready(self) -> None:
        from sessions import actions, games
        from sessions.engine import undo
        from sessions.engine.checks import check_games
        from sessions.journal import search_index

        games.register_core(actions.MODULES)
        checks.register(check_games, "games")
        post_migrate.connect(undo.lapse_after_migration, sender=self)
        post_migrate.connect(search_index.install, sender=self)
