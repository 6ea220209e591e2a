import re
from collections.abc import Callable, Container
from contextlib import suppress

from django.template import Origin, TemplateDoesNotExist
from django.template.loaders import base, cached, filesystem

from config.template_shortcuts import Template

_INDENT = re.compile(r"\n\s+")


class Loader(filesystem.Loader):
    """Drops indentation, which is for those who read a template and would be sent to every seat."""

    def get_contents(self, origin: Origin) -> str:
        return _INDENT.sub("\n", super().get_contents(origin))


class _Compiler(base.Loader):
    get_contents: Callable[[Origin], str]

    def get_template(self, template_name: str, skip: Container[Origin] | None = None) -> Template:
        for origin in self.get_template_sources(template_name):
            if origin not in (skip or ()):
                with suppress(TemplateDoesNotExist):
                    return Template(self.get_contents(origin), origin, template_name, self.engine)
        raise TemplateDoesNotExist(template_name)


class CachedLoader(cached.Loader, _Compiler):
    """Keeps what other loaders find, compiled with our shortcuts."""
