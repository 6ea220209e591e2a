"""Players who press what their own page offers."""

import html
import json
import re

_CONTROL = re.compile(r'hx-post="do/([\w.]+)" hx-vals="([^"]*)"')
_FILLED = re.compile(r'name="(trait|stat|pair)" value="([^"]*)"( checked|>)')
_CHOICE = re.compile(r'name="choice" value="([^"]*)"')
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
        offered = [
            (action, json.loads(html.unescape(values)))
            for action, values in _CONTROL.findall(self.turn)
            if re.search(r"\.(roll|pick|add_luck|accept|foresee|decide)$", action)
        ]
        tempting = [each for each in offered if chance.random() < _APPETITE.get(each[0], 0)]
        if "Add a Luck die" not in self.turn:  # the GM has that form even with no Luck
            tempting = [each for each in tempting if each[0] != "rydu.add_luck"]
        needed = [each for each in offered if each[0] not in _APPETITE]
        action, values = chance.choice(tempting or needed)
        fields = {
            name: value
            for name, value, ending in _FILLED.findall(self.turn)
            if name == "pair" or ending == " checked"
        }
        if choices := _CHOICE.findall(self.turn):
            # Sparing with Debilities, as real players are.
            gentle = [each for each in choices if each not in ("debility", "you get hurt")]
            fields |= {"choice": html.unescape(chance.choice(gentle or choices)), "words": "tired"}
        # A button's values add to those of the form that it stands in.
        return action, offered[0][1] | values | fields
