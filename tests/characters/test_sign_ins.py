from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone


def test_an_expired_session_signs_nobody_in(rydu):
    assert rydu.ana.get().status_code == 200
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    assert rydu.ana.get().status_code == 404


def test_a_made_up_session_key_is_never_adopted(client, db):
    client.cookies["sessionid"] = "a" * 32
    client.post("/", {"name": "Mara", "game": "rydu"})
    assert Session.objects.get().pk != "a" * 32
