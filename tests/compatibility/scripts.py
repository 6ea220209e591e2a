"""Finds JavaScript that would throw in the oldest browsers. A call made with `?.()` is let be.

It knows no types, so it misses a new member whose name an older interface has too, unless the
object is a global. It reads neither options nor the names of events.
"""

import tree_sitter_javascript
from tree_sitter import Language, Parser

from tests.compatibility.floor import names

GLOBALS, MEMBERS, MEMBER_NAMES = names("globals"), names("members"), names("member names")
INTERFACES = {"document": "Document", "navigator": "Navigator", "window": "Window"}
NEW_SYNTAX = {"decorator", "import_attribute", "using_declaration"}
DEFINITIONS = {"function_declaration", "method_definition", "variable_declarator"}


def too_new(script):
    """Each feature, with its line."""
    root = Parser(Language(tree_sitter_javascript.language())).parse(script.encode()).root_node
    nodes = list(_walk(root))
    own = set(filter(None, map(_defines, nodes)))
    found = ((_feature(node, own), node.start_point[0] + 1) for node in nodes)
    return [(feature, line) for feature, line in found if feature]


def _walk(node):
    yield node
    for child in node.named_children:
        yield from _walk(child)


def _field(node, name):
    child = node.child_by_field_name(name)
    return child.text.decode() if child else None


def _defines(node):
    if node.type in DEFINITIONS or node.type == "import_specifier":
        return _field(node, "name")
    if node.type.startswith("shorthand_property_identifier"):
        return node.text.decode()
    return _field(node, "key") if node.type == "pair" else None


def _feature(node, own):
    if node.is_error or node.type in NEW_SYNTAX:
        return node.type
    if node.type == "regex_flags" and b"v" in node.text:
        return "the v flag"
    if node.type not in ("identifier", "member_expression"):
        return None
    is_called = node.parent.child_by_field_name("function") == node
    if is_called and any(child.type == "optional_chain" for child in node.parent.children):
        return None
    if node.type == "identifier":
        name = node.text.decode()
        is_new = name in GLOBALS or (is_called and f"Window.{name}" in MEMBERS)
        return name if is_new and name not in own else None
    owner, name = _field(node, "object"), _field(node, "property")
    is_tested = _field(node.parent, "operator") == "&&" and node.parent.children[0] == node
    if owner == "this" or (is_tested and owner in INTERFACES):
        return None
    if f"{INTERFACES.get(owner, owner)}.{name}" in MEMBERS:
        return f"{owner}.{name}"
    is_data = owner.endswith(("dataset", "elements"))
    return f".{name}" if name in MEMBER_NAMES and name not in own and not is_data else None
