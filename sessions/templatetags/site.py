import secrets

from django import template

from sessions.registry import games

register = template.Library()


@register.filter
def game_title(slug: str) -> str:
    return games[slug].title if slug in games else f"{slug.capitalize()} (not installed)"


@register.simple_tag
def new_key() -> str:
    return secrets.token_hex(16)
