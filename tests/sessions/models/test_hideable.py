from sessions.models import Note, Table


def test_a_row_made_alike_is_what_the_constructor_would_make():
    table = Table(pk=7)
    blank = Note(table=table, prepared=True)

    made = blank.alike(title="Ferry")

    assert made.values() == Note(table=table, prepared=True, title="Ferry").values()
    assert made.table is table


def test_it_shares_nothing_with_the_first():
    table = Table(pk=7)
    blank = Note(table=table)

    made = blank.alike(title="Ferry")
    made.table, made._state.adding = Table(pk=8), False

    assert (blank.title, blank.table, blank._state.adding) == ("", table, True)
