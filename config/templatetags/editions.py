from django import template

from sessions.live import editions

register = template.Library()
register.simple_tag(editions.current, name="edition")
