from django.apps import AppConfig
from django.db.models.signals import post_migrate


class SessionsConfig(AppConfig):
    name = "sessions"
    label = "tables"  # django.contrib.sessions has the obvious one

    def ready(self) -> None:
        from sessions import actions, games
        from sessions.engine import undo

        games.register_core(actions.MODULES)
        post_migrate.connect(undo.lapse_after_migration, sender=self)
