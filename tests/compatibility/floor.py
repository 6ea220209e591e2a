"""The oldest browsers that we support, and what they lack according to MDN's data (CC0).

`make browser-data` runs this module, which needs npm, to write floor.json afresh.
"""

import json
import subprocess
import tarfile
import tempfile
from collections import defaultdict
from pathlib import Path

OLDEST = {"safari_ios": "16.4", "chrome": "111", "firefox": "128"}
PATH = Path(__file__).with_suffix(".json")


def _number(version):
    return tuple(int(part) for part in version.lstrip("≤").split("."))


def _holds(statement, oldest):
    added = statement["version_added"]
    if added in (False, "preview") or {"flags", "prefix", "alternative_name"} & set(statement):
        return False
    removed = statement.get("version_removed", "preview")
    has_gone = removed != "preview" and _number(removed) <= _number(oldest)
    return _number(added) <= _number(oldest) and not has_gone


def _works(feature):
    for browser, oldest in OLDEST.items():
        support = feature["__compat"]["support"][browser]
        statements = support if isinstance(support, list) else [support]
        if not any(_holds(statement, oldest) for statement in statements):
            return False
    return True


def _children(node):
    return [(name, child) for name, child in node.items() if name != "__compat"]


def _descendants(node):
    for name, child in _children(node):
        if "__compat" in child:
            yield name, child
        yield from _descendants(child)


def _lacking(features):
    """The names that work nowhere they appear. One name may have several entries."""
    working, named = set(), set()
    for name, feature in features:
        named.add(name)
        if _works(feature):
            working.add(name)
    return named - working


def _css(css):
    properties = {name: each for name, each in _children(css["properties"]) if _works(each)}
    values = {
        f"{name}:{value}"
        for name, feature in properties.items()
        for value in _lacking(_children(feature))
    }
    return {
        # The ones that work, so that a property newer than this data is refused as well.
        "known properties": properties,
        "values": values,
        "functions": _lacking(_descendants(css["types"])),
        "units": _lacking(_children(css["types"]["length"])),
        "selectors": _lacking(_children(css["selectors"])),
        "at-rules": _lacking(_children(css["at-rules"])),
        "media features": _lacking(_children(css["at-rules"]["media"])),
    }


def _javascript(data):
    builtins = data["javascript"]["builtins"]
    owners = _children(data["api"]) + _children(builtins) + _children(builtins["Intl"])
    members, everywhere = defaultdict(list), []
    for owner, interface in owners:
        for name, feature in _children(interface):
            name = name.removesuffix("_static")
            if "_" not in name and "__compat" in feature:
                everywhere.append((name, feature))
                if _works(interface):
                    members[owner].append((name, feature))
    lacking = {(owner, name) for owner in members for name in _lacking(members[owner])}
    return {
        "globals": _lacking(_children(data["api"]) + _children(builtins)),
        "members": {f"{owner}.{name}" for owner, name in lacking},
        # New on every object that has them, and so known without knowing the object.
        "member names": {name for _, name in lacking} & _lacking(everywhere),
    }


def summarise(data):
    lists = _css(data["css"]) | _javascript(data)
    about = {"data": data["__meta"]["version"], "oldest": OLDEST}
    return about | {kind: " ".join(sorted(names)) for kind, names in lists.items()}


def names(kind):
    return frozenset(json.loads(PATH.read_text())[kind].split())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        fetch = ["npm", "pack", "--silent", "@mdn/browser-compat-data"]
        packed = subprocess.check_output(fetch, cwd=folder, text=True).strip()
        with tarfile.open(Path(folder, packed)) as archive:
            summary = summarise(json.load(archive.extractfile("package/data.json")))
    PATH.write_text(json.dumps(summary, indent=1) + "\n")
