"""Lists the public names that each module defines."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGES = ("characters", "config", "games", "sessions")


def _defined_by(statement):
    match statement:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return [name]
        case ast.Assign(targets):
            return [each.id for t in targets for each in ast.walk(t) if _is_bound(each)]
        case ast.AnnAssign(target=ast.Name(name), value=value) if value:
            return [name]
    return []


def _is_bound(node):
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)


def listing():
    lines = []
    for path in sorted(path for each in PACKAGES for path in (ROOT / each).rglob("*.py")):
        if path.parent.name == "migrations" or path.stem == "__main__":
            continue
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        body = ast.parse(path.read_text("utf-8")).body
        names = {name for each in body for name in _defined_by(each) if not name.startswith("_")}
        lines.append(" ".join([f"{module}:", *sorted(names)]) + "\n")
    return "".join(lines)
