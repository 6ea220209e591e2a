from django.test import Client

from tests.support.pages import soup


def tv_path(party):
    return f"/tv/{party.table.tv_token}/"


def on_tv(party):
    response = Client().get(f"{tv_path(party)}screen")
    assert response.status_code == 200
    return soup(response.text)


def words(element):
    return " ".join(element.get_text(" ").split())
