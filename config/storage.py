import os
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.files.base import ContentFile
from whitenoise.storage import CompressedManifestStaticFilesStorage

_IMPORT = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)
_RELATIVE_URL = re.compile(r'url\("(?![#/]|data:)([^"]+)"\)')


class StaticStorage(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True

    def stored_name(self, name: str) -> str:
        # `tableside serve` collects the files. Under `manage.py runserver` they keep their names.
        return self.hashed_files.get(name, name)

    def post_process(self, paths: dict[str, Any], *args: Any, **options: Any) -> Iterator[Any]:
        """Writes a style sheet's imports into it, since each would cost a phone a round trip."""
        sources = {name.replace(os.sep, "/"): source for name, source in paths.items()}
        for collected in paths:
            name = collected.replace(os.sep, "/")
            if name.endswith(".css") and _IMPORT.search(_text_of(sources, name)):
                self.delete(name)
                self.save(name, ContentFile(_whole(sources, name, name).encode()))
                paths[collected] = self, name
        yield from super().post_process(paths, *args, **options)


def _text_of(sources: dict[str, Any], name: str) -> str:
    storage, path = sources[name]
    return Path(storage.path(path)).read_text("utf-8")


def _whole(sources: dict[str, Any], name: str, into: str) -> str:
    def named(found: re.Match[str]) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(name), found[1]))

    def rebased(found: re.Match[str]) -> str:
        return f'url("{posixpath.relpath(named(found), posixpath.dirname(into))}")'

    text = _RELATIVE_URL.sub(rebased, _text_of(sources, name))
    return _IMPORT.sub(lambda found: _whole(sources, named(found), into), text)
