"""Writes a script's own modules into it. Over HTTP/1.1, every six would cost a round trip.

Each becomes a function that runs once and returns its exports, so it keeps its own names.
One that another file imports stays apart, or there would be two of it, each with its own state.
Those that stay apart run first.
"""

import posixpath
import re
from collections.abc import Callable, Iterator, Mapping

_IMPORT = re.compile(r'^import (?:(?P<names>[{*][^;"]*) from )?"(?P<path>\.[^"]+)";', re.MULTILINE)
_ANY_PATH = re.compile(r"""["'](\.\.?/[\w./-]+\.js)["']""")
# Not `let`: those who import it would get a copy, and miss its changes.
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function) (\w+))", re.MULTILINE)
_MODULE_SYNTAX = re.compile(r"^(?:import|export) .*", re.MULTILINE)


def always_imported(name: str, read: Callable[[str], str]) -> list[str]:
    """In the order that they run, which ends with the script itself."""
    seen = set()

    def visit(module: str) -> Iterator[str]:
        if module not in seen:
            seen.add(module)
            for found in _IMPORT.finditer(read(module)):
                yield from visit(_named(module, found["path"]))
            yield module

    return list(visit(name))


def joined(name: str, sources: Mapping[str, str]) -> str:
    """`sources` has the text of every script on the site."""
    modules = always_imported(name, sources.__getitem__)
    folder = posixpath.dirname(name)
    own = {each for each in modules if posixpath.dirname(each) == folder}
    for other in sources.keys() - own:
        for path in _ANY_PATH.findall(sources[other]):
            if (wanted := _named(other, path)) in own:
                own -= {*always_imported(wanted, sources.__getitem__)}
    return "".join(
        _as_function(each, sources[each]) if each in own else _as_import(each, folder)
        for each in modules
    )


def _as_function(name: str, text: str) -> str:
    def taken(found: re.Match[str]) -> str:
        names = (found["names"] or "").removeprefix("* as ").replace(" as ", ": ")
        return names and f"const {names} = {_variable(_named(name, found['path']))};"

    body = _EXPORT.sub("", _IMPORT.sub(taken, text))
    if left := _MODULE_SYNTAX.search(body):
        raise ValueError(f"{name} can't be joined while it has this line: {left[0]}")
    exports = ", ".join(_EXPORT.findall(text))
    return f"const {_variable(name)} = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();\n"


def _as_import(name: str, folder: str) -> str:
    return f'import * as {_variable(name)} from "./{posixpath.relpath(name, folder)}";\n'


def _named(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def _variable(name: str) -> str:
    return re.sub(r"\W", "$", name)
