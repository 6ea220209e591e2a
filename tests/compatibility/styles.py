"""Finds CSS that the oldest browsers would drop. Whatever is inside @supports is let be."""

from itertools import pairwise

import tinycss2

from tests.compatibility.floor import names

PROPERTIES, VALUES, FUNCTIONS = names("known properties"), names("values"), names("functions")
UNITS, SELECTORS = names("units"), names("selectors")
AT_RULES, MEDIA_FEATURES = names("at-rules"), names("media features")


def too_new(css):
    """Each feature, with its line."""
    return list(_in_block(tinycss2.parse_stylesheet(css)))


def _in_block(nodes, *, in_rule=False):
    declared = {node.lower_name for node in nodes if node.type == "declaration"}
    for node in nodes:
        line = node.source_line
        if node.type == "error":
            yield node.message, line
        elif node.type == "declaration":
            if f"-webkit-{node.lower_name}" not in declared:
                yield from ((feature, line) for feature in _in_declaration(node))
        elif node.type in ("at-rule", "qualified-rule"):
            if in_rule:
                yield "nesting", line
            is_style = node.type == "qualified-rule"
            if not is_style and node.lower_at_keyword in ("supports", "font-face"):
                continue
            features = _in_selector(node.prelude) if is_style else _in_at_rule(node)
            yield from ((feature, line) for feature in features)
            yield from _in_block(
                tinycss2.parse_blocks_contents(node.content or []), in_rule=is_style
            )


def _flat(tokens):
    for token in tokens:
        yield token
        yield from _flat(getattr(token, "arguments", None) or getattr(token, "content", []))


def _in_declaration(declaration):
    name = declaration.lower_name
    if not name.startswith("-") and name not in PROPERTIES:
        yield name
    for token in _flat(declaration.value):
        if token.type == "function" and token.lower_name in FUNCTIONS:
            yield f"{token.lower_name}()"
        elif token.type == "dimension" and token.lower_unit in UNITS:
            yield token.lower_unit
        elif token.type == "ident" and f"{name}:{token.lower_value}" in VALUES:
            yield f"{name}: {token.lower_value}"
        elif token.type == "ident" and token.lower_value == "from":
            yield "relative colours"


def _in_selector(tokens):
    for before, token in pairwise(_flat(tokens)):
        name = getattr(token, "lower_name", None) or getattr(token, "lower_value", "")
        if before == ":" and name in SELECTORS and not name.startswith("-"):
            yield f":{name}"


def _in_at_rule(rule):
    if rule.lower_at_keyword in AT_RULES:
        yield f"@{rule.lower_at_keyword}"
    for token in _flat(rule.prelude):
        if token.type == "ident" and token.lower_value in MEDIA_FEATURES:
            yield token.lower_value
