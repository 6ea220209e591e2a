"""Shorter paths through the three things that templates do most: look up, print and include.

Each gives what Django's own gives, and hands anything unusual to it.
"""

from html import escape
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.template import base, loader_tags
from django.utils.safestring import SafeString

_UNUSUAL = object()


class Lookup(base.FilterExpression):
    """`hero.seating.away`, without an exception raised and caught at every step."""

    def __init__(self, token: str, parser: base.Parser) -> None:
        super().__init__(token, parser)
        is_plain = isinstance(self.var, base.Variable) and not (self.filters or self.var.translate)
        path: list[Any] = (is_plain and self.var.lookups) or [None]
        self.name, *self.steps = path

    def resolve(self, context: Any, ignore_failures: bool = False) -> Any:
        if self.name is None:
            return super().resolve(context, ignore_failures)
        for scope in reversed(context.dicts):
            if self.name in scope:
                value = scope[self.name]
                break
        else:
            return None if ignore_failures else ""
        try:
            for step in self.steps:
                if type(value) is dict:
                    value = value.get(step, _UNUSUAL)
                elif isinstance(value, tuple) or not hasattr(value, "__getitem__"):
                    value = _UNUSUAL if callable(value) else getattr(value, step, _UNUSUAL)
                else:
                    value = _UNUSUAL
        except ObjectDoesNotExist:
            value = _UNUSUAL
        if value is _UNUSUAL or callable(value):
            return super().resolve(context, ignore_failures)
        return value


class Print(base.VariableNode):
    """Text and whole numbers have no time zone or locale to be put into."""

    def render(self, context: Any) -> str:
        value = self.filter_expression.resolve(context)
        kind = type(value)
        if kind is SafeString or kind is int:
            return str(value)
        if kind is str and context.autoescape:
            return escape(value)
        return base.render_value_in_context(value, context)


class Include(loader_tags.IncludeNode):
    """Finds its template once, where Django would at every rendering."""

    found: dict[str, base.Template]

    def render(self, context: Any) -> SafeString:
        name = self.template.resolve(context)
        if not isinstance(name, str) or name.startswith(".") or self.isolated_context:
            return super().render(context)
        if name not in self.found:
            self.found[name] = context.template.engine.get_template(name)
        values = {key: each.resolve(context) for key, each in self.extra_context.items()}
        with context.push(values):
            return self.found[name].render(context)


class Parser(base.Parser):
    def compile_filter(self, token: str) -> Lookup:
        return Lookup(token, self)

    def extend_nodelist(self, nodelist: base.NodeList, node: Any, token: base.Token) -> None:
        if type(node) is base.VariableNode:
            node = Print(node.filter_expression)
        elif type(node) is loader_tags.IncludeNode:
            node = Include(
                node.template,
                extra_context=node.extra_context,
                isolated_context=node.isolated_context,
            )
            node.found = {}
        super().extend_nodelist(nodelist, node, token)


class Template(base.Template):
    def compile_nodelist(self) -> base.NodeList:
        if self.engine.debug or self.engine.string_if_invalid:
            return super().compile_nodelist()  # which reports what goes wrong, and where
        tokens = base.Lexer(self.source).tokenize()
        libraries, builtins = self.engine.template_libraries, self.engine.template_builtins
        parser = Parser(tokens, libraries, builtins, self.origin)
        self.extra_data = parser.extra_data
        return parser.parse()
