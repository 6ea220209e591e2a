from django import template

from sessions.models import Scene, Seat

register = template.Library()

SCENES_OFFERED = 8  # the desk has the rest


@register.simple_tag
def scenes_to_come(seat: Seat) -> list[Scene]:
    return list(Scene.objects.at(seat.table).seen_by(seat).filter(hidden=True)[:SCENES_OFFERED])
