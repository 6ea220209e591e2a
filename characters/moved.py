"""Where an earlier release's modules and names are now, so that its programs still import them.

It lives in the lowest package because each of the others calls `install()` as it is imported.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

MODULES = {
    "characters.account_forms": "characters.web.account_forms",
    "characters.downloads": "characters.web.downloads",
    "characters.guests": "characters.web.guests",
    "characters.middleware": "characters.web.middleware",
    "characters.prepared": "characters.db.prepared",
    "characters.rates": "characters.web.rates",
    "characters.tracking": "characters.db.tracking",
    "config.backups": "config.ops.backups",
    "config.dumps": "config.ops.dumps",
    "config.health": "config.serving.health",
    "config.http": "config.serving.http",
    "config.lan": "config.ops.lan",
    "config.locks": "config.ops.locks",
    "config.protocols": "config.serving.protocols",
    "config.proxy": "config.serving.proxy",
    "config.server": "config.serving.server",
    "config.upgrade": "config.ops.upgrade",
    "sessions.accounts": "sessions.players.accounts",
    "sessions.actions.evenings": "sessions.actions.play_sessions",
    "sessions.command": "sessions.engine.command",
    "sessions.evenings": "sessions.engine.play_sessions",
    "sessions.keeping": "sessions.players.hero_library",
    "sessions.layout": "sessions.drawing.layout",
    "sessions.layout.frame": "sessions.drawing.layout.frame",
    "sessions.layout.hand": "sessions.drawing.layout.hand",
    "sessions.layout.party": "sessions.drawing.layout.party",
    "sessions.log": "sessions.drawing.log",
    "sessions.markdown": "sessions.drawing.markdown",
    "sessions.models.papers": "sessions.models",
    "sessions.notation": "sessions.parsing.notation",
    "sessions.pasted_chart": "sessions.parsing.pasted_chart",
    "sessions.personal_data": "sessions.players.personal_data",
    "sessions.recaps": "sessions.engine.recaps",
    "sessions.seating": "sessions.engine.seating",
    "sessions.steps": "sessions.engine.steps",
    "sessions.templatetags.evenings": "sessions.templatetags.play_sessions",
    "sessions.undo": "sessions.engine.undo",
    "sessions.updates": "sessions.drawing.updates",
    "sessions.urls": "sessions.views.urls",
    "sessions.workers": "sessions.live.workers",
}

# Names that left a module, which then sets `__getattr__ = moved.names_from(__name__)`.
NAMES = {
    "sessions.games:find_control": "sessions.registry:find_control",
    "sessions.play:playing": "sessions.engine.commit:playing",
}


class _OldPaths(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MODULES else None

    def exec_module(self, module: ModuleType) -> None:
        # The very same module, so that models register once and patches reach the real code.
        sys.modules[module.__name__] = import_module(MODULES[module.__name__])


_finder = _OldPaths()


def install() -> None:
    # First, or a moved package's modules would be found under its old name and run again.
    if _finder not in sys.meta_path:
        sys.meta_path.insert(0, _finder)


def names_from(module: str) -> Callable[[str], Any]:
    def find(name: str) -> Any:
        if home := NAMES.get(f"{module}:{name}"):
            return resolve_name(home)
        raise AttributeError(f"module {module!r} has no attribute {name!r}")

    return find
