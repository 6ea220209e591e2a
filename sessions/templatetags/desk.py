from urllib.parse import urlencode

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from sessions.drawing import markdown
from sessions.models import Scene, Seat, links

register = template.Library()

SCENES_OFFERED = 8  # the desk has the rest


@register.simple_tag
def scenes_to_come(seat: Seat) -> list[Scene]:
    return list(Scene.objects.at(seat.table).seen_by(seat).filter(hidden=True)[:SCENES_OFFERED])


@register.filter
def linked_prose(text: str) -> SafeString:
    """The GM's own notes. A link is looked up when it is pressed, so drawing costs no query."""

    def draw(inside: str) -> str:
        link = links.Link.read(inside)
        return format_html(
            '<button type="button" class="prep-link" data-ask="ask/thing?{}">{}</button>',
            urlencode({"name": link.name}),
            link.words or link.name,
        )

    return mark_safe(markdown.DOCUMENT.render(text, {"link": draw}))


@register.filter
def without_links(text: str) -> str:
    return links.as_words(text)
