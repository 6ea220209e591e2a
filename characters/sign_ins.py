"""Django's own sessions and sign-in, with the two reads that start every request prepared."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from characters.db.prepared import fetch
from characters.models import Player


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        key = self.session_key or ""
        found = fetch(Session, session_key=key) if key.isalnum() else []
        if found and found[0].expire_date > timezone.now():
            return self.decode(found[0].session_data)
        self._session_key = None
        return {}


class Backend(ModelBackend):
    def get_user(self, user_id: int) -> Player | None:
        return next(iter(fetch(Player, id=user_id)), None)
