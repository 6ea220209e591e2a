from characters.models.hero import Hero, HeroEvent, HeroRow, SavedSheet, hero_subject
from characters.models.player import Player

__all__ = ["Hero", "HeroEvent", "HeroRow", "Player", "SavedSheet", "hero_subject"]
