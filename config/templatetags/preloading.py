"""A browser learns of a module's imports only when it has come, a round trip at each step."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

register = template.Library()

_IMPORT = re.compile(r'^import (?:[^;"]* from )?"(\.[^"]+)";', re.MULTILINE)


@register.simple_tag
@cache
def module_links(name: str, rel: str = "modulepreload") -> SafeString:
    """Asks at once for a module and for all that it always imports."""
    found = [name]
    for each in found:
        text = Path(str(finders.find(each))).read_text("utf-8")
        near = (posixpath.join(posixpath.dirname(each), path) for path in _IMPORT.findall(text))
        found += [path for path in map(posixpath.normpath, near) if path not in found]
    return format_html_join("", '<link rel="{}" href="{}">', ((rel, static(n)) for n in found))
