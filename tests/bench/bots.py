"""Players who press what their own page offers."""

import re

from tests.support.controls import controls_in, parse

_STEP = re.compile(r"\.(roll|pick|add_luck|accept|foresee|decide)$")
_HARSH = ("debility", "you get hurt")
# How often an optional step is taken when it is offered.
_APPETITE = {"rydu.add_luck": 0.3, "blindside.foresee": 0.2}


class Roller:
    """The baseline has one thing to do."""

    def see(self, page):
        pass

    def next_action(self, chance):
        return "roll", {}


class Player:
    """Talks one time in five, and otherwise takes the next step of a roll."""

    turn = ""

    def see(self, page):
        if '<div id="turn">' in page:
            self.turn = page.partition('<div id="turn">')[2].partition('id="voice"')[0]

    def next_action(self, chance):
        if chance.random() < 0.2:
            return "say", {"text": "I edge along the wall, *listening* for footsteps."}
        offered = [each for each in controls_in(parse(self.turn)) if _STEP.search(_action(each))]
        tempting = [each for each in offered if chance.random() < _APPETITE.get(_action(each), 0)]
        needed = [each for each in offered if _action(each) not in _APPETITE]
        # Sparing with Debilities, as real players are.
        gentle = [each for each in needed if each.element.get("value") not in _HARSH]
        control = chance.choice(tempting or gentle or needed)
        words = {"words": "tired"} if control.has("words") else {}
        return _action(control), control.values | words


def _action(control):
    return (control.posts_to or "").removeprefix("do/")
