"""A template draws with the shortcuts exactly what it draws without."""

from collections import defaultdict
from datetime import UTC, datetime
from decimal import Decimal
from typing import NamedTuple

import pytest
from django.core.exceptions import ObjectDoesNotExist
from django.http import QueryDict
from django.template import Context, Engine, TemplateDoesNotExist
from django.utils.safestring import mark_safe

from config.template_shortcuts import Print
from sessions.models import Role


class Pair(NamedTuple):
    left: str
    right: int


class Thing:
    name = "<Mira & 'Co'>"

    def greeting(self):
        return Pair("<hello>", 2)

    def destroy(self):
        raise AssertionError

    destroy.alters_data = True

    @property
    def gone(self):
        raise ObjectDoesNotExist

    @property
    def broken(self):
        raise AttributeError("a bug")


VALUES = {
    "thing": Thing(),
    "maker": Thing,
    "pair": Pair('"left"', 12345),
    "plain": {"items": "<own>", "deep": {"pair": Pair("a", 0)}, "none": None, 1: "one"},
    "bare": {"a": 1},
    "lazy": defaultdict(lambda: "<made>"),
    "query": QueryDict("q=1&q=<2>"),
    "row": ["<first>", "second"],
    "safe": mark_safe("<b>safe</b>"),
    "role": Role.GM,
    "when": datetime(2026, 1, 2, 3, 4, tzinfo=UTC),
    "price": Decimal("1.50"),
    "yes": True,
    "part": "part.html",
}
PARTS = {
    "part.html": "{{ pair.left }}{{ extra }}{% ifchanged %}x{% endifchanged %}",
    "sets.html": "{% firstof 'inner' as extra %}{{ extra }}",
    "in/outer.html": "{% include './inner.html' %}",
    "in/inner.html": "{{ thing.name }}",
}
EXPRESSIONS = """
    thing.name thing.name.upper thing.name.0 thing.greeting thing.greeting.left thing.destroy
    thing.gone thing.gone.name thing.missing thing.missing.name maker.name missing missing.name
    pair.left pair.right pair.0 pair.5 pair.missing plain.items plain.deep.pair.right plain.none
    plain.none.name plain.1 plain.missing bare.items lazy.anything query.q row.0 row.9 safe role
    role.label when when.year price yes True None 7 1.5 "<literal>" missing|default:pair.left
    thing.name|lower thing.name|safe render_context flatten
""".split()  # noqa: SIM905
INCLUDES = [
    "'part.html'",
    "part",
    "'part.html' with extra=thing.name",
    "'part.html' with extra=thing.name only",
    "'sets.html'",
    "'in/outer.html'",
]


def compiled(loader, source):
    found = ("django.template.loaders.locmem.Loader", PARTS | {"page.html": source})
    return Engine(loaders=[(loader, [found])]).get_template("page.html")


def ours(source):
    return compiled("config.template_loader.CachedLoader", source)


def assert_alike(source):
    usual = compiled("django.template.loaders.cached.Loader", source).render(Context(VALUES))
    template = ours(source)
    assert [template.render(Context(VALUES)) for _ in range(2)] == [usual, usual]


def test_the_shortcuts_are_taken():
    assert isinstance(ours("{{ name }}").nodelist[0], Print)


@pytest.mark.parametrize("expression", EXPRESSIONS)
def test_an_expression(expression):
    assert_alike(
        "{{ it }}|{% autoescape off %}{{ it }}{% endautoescape %}|{% if it %}true{% endif %}|"
        "{% if it is None %}none{% endif %}|{% with each=it %}{{ each }}{% endwith %}".replace(
            "it ", f"{expression} "
        )
    )


@pytest.mark.parametrize("what", INCLUDES)
def test_an_include(what):
    assert_alike(f"{{% for each in row %}}{{% include {what} %}}{{{{ extra }}}}{{% endfor %}}")


def test_a_bug_in_a_property_is_not_hidden():
    with pytest.raises(AttributeError, match="a bug"):
        ours("{{ thing.broken }}").render(Context(VALUES))


def test_a_missing_template_is_named():
    with pytest.raises(TemplateDoesNotExist, match="nowhere"):
        ours("{% include 'nowhere.html' %}").render(Context())
