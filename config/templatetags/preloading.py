"""A browser learns of a module's imports only when it has come, a round trip at each step."""

from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import staticfiles_storage
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from config import scripts

register = template.Library()


@register.simple_tag
@cache
def module_links(name: str, rel: str = "modulepreload") -> SafeString:
    """Asks at once for a module and for all that it always imports."""
    found = reversed(scripts.always_imported(name, _as_served))
    return format_html_join("", '<link rel="{}" href="{}">', ((rel, static(n)) for n in found))


def _as_served(name: str) -> str:
    """Once it is collected, a script may have some of its modules inside it."""
    is_collected = not static(name).endswith(name)
    path = staticfiles_storage.path(name) if is_collected else finders.find(name)
    return Path(str(path)).read_text("utf-8")
