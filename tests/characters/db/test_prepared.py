"""The quick paths give what Django's own would."""

import pytest
from django.db import IntegrityError, transaction
from django.db.models import F, Model
from django.db.models.signals import post_init, post_save

from sessions.models import Seat, Table


def test_a_row_loads_as_django_would_load_it(rydu):
    names = [field.attname for field in Seat._meta.concrete_fields]
    values = Seat.objects.values_list(*names).first()
    quick = Seat.from_db("default", names, values)
    usual = Model.from_db.__func__(Seat, "default", names, values)
    assert (quick._state.adding, quick._state.db) == (usual._state.adding, usual._state.db)
    assert quick.values() == usual.values()


def test_a_deferred_field_is_fetched_when_it_is_read(rydu):
    assert Table.objects.only("slug").get().name == rydu.table.name


def test_a_game_that_listens_for_djangos_signals_hears_them(rydu):
    heard = []

    def listen(signal, **_):
        heard.append(signal)

    for signal in (post_init, post_save):
        signal.connect(listen, sender=Seat)
    Seat.objects.first().set(name="Renamed")
    assert heard == [post_init, post_save]


def test_an_expression_is_worked_out_by_the_database(rydu):
    table, before = rydu.table, rydu.table.revision
    table.set(revision=F("revision") + 2)
    assert rydu.table.revision == before + 2


def test_a_broken_constraint_is_djangos_error(rydu):
    with pytest.raises(IntegrityError), transaction.atomic():
        Seat.objects.create(table=rydu.table, name="A second GM", role="gm")
