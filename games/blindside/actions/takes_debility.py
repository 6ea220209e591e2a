"""The base of the actions in which a player names a Debility."""

from games.blindside.sheet import Sheet
from sessions.hero_actions import HeroAction
from sessions.refusals import Refusal


class TakesDebility(HeroAction):
    sheet: Sheet

    def check_debility(self, name: str) -> None:
        """Refuses one that can't be gained, and queries one that is already held."""
        if reason := self.sheet.why_no_debility(name):
            raise Refusal(reason)
        for held in self.sheet.debility_names:
            if held.casefold() == name.casefold():
                self.confirm(f"{self.hero} already has “{held}”.", "Take it twice")
