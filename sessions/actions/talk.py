import re

from django import forms
from django.http import QueryDict

from characters.inputs import ProseField
from characters.text import LINE_LENGTH, tidy_line
from sessions.action import Action, cleaned
from sessions.cards import Card
from sessions.models import Kind, Seat
from sessions.parsing import notation
from sessions.refusals import Forbidden, Refusal, Stale
from sessions.registry import find_control

HELP = (
    "`/roll 2d6+1 to sneak past`, or `/r`, rolls dice: d20, d%, 4dF, 4d6kh3, 2d20kl1, 1d8+2d6-1",
    "`/secret 2d6` rolls for the GM's eyes only",
    "`/ooc back in five` speaks out of character",
    "`/w Name psst` whispers; `/w GM psst` reaches the GM",
    "`*italics*`, `**bold**`, `> quotes`, lists and links all work; Shift+Enter starts a new line",
)
_COMMAND = re.compile(r"[/／](?P<word>r(?:oll)?(?=d?\d)|[^\W\d]+)\s*(?P<rest>.*)", re.DOTALL | re.I)
_SECRET_ROLL = ("secret", "gmroll")
_PRIVATE_LATER_LINE = re.compile(r"\n\s*[/／](w|whisper|secret|gmroll)\s", re.I)


class Say(Action):
    slug = "say"
    undoable = False  # a message is edited or deleted instead

    text = ProseField(label="Message")
    voice = forms.CharField(required=False)

    def clean_text(self) -> str:
        command = _COMMAND.fullmatch(self.cleaned_data["text"])
        if self.seat.is_gm and command and command["word"].lower() in _SECRET_ROLL:
            self.count_as_preparation()
        return self.cleaned_data["text"]

    def perform(self, text: str, voice: str) -> None:
        # Messages that got no answer come back to the box together, one a line.
        if later := _PRIVATE_LATER_LINE.search(text):
            raise Refusal(f"/{later[1]} is private only at the start. Send that line by itself.")
        command = _COMMAND.fullmatch(text)
        to = self.listener(voice.removeprefix("to:")) if voice.startswith("to:") else None
        if command:
            self.obey(command["word"].lower(), command["rest"], to)
        elif to or voice == "aside":
            self.speak(text, Kind.ASIDE, to)
        else:
            hero = None if voice == "narrator" else self.state.hero_in_hand(self.seat)
            self.play.log(Card(text=text), Kind.MESSAGE, hero=hero)

    def obey(self, word: str, rest: str, to: Seat | None) -> None:
        if word in ("roll", "r"):
            self.roll(rest, to)
        elif word in _SECRET_ROLL:
            self.roll(rest, None if self.seat.is_gm else self.state.gm, secret=self.seat.is_gm)
        elif word == "ooc":
            self.speak(rest, Kind.ASIDE, to)
        elif word in ("w", "whisper"):
            self.whisper(rest)
        elif word == "help":
            lines = (*HELP, *(command.help for command in self.state.game.commands.values()))
            card = Card(title="asks for help", text="\n".join(f"- {line}" for line in lines))
            self.play.log(card, Kind.NOTICE, to=self.seat)
        elif word not in self.state.game.commands:
            raise Refusal(f"There is no /{word[:20]} command. Type /help for the list.")
        elif to:
            raise Refusal(f"/{word} is for the whole table, and you are whispering.")
        else:
            self.hand_to_game(word, rest)

    def speak(self, text: str, kind: Kind, to: Seat | None) -> None:
        if not text:
            raise Refusal("Add what you want to say.")
        self.play.log(Card(title=f"whispers to {to}" if to else "", text=text), kind, to=to)

    def roll(self, typed: str, to: Seat | None, secret: bool = False) -> None:
        if len(typed) > LINE_LENGTH:
            raise Refusal(f"A roll and its label can be {LINE_LENGTH} characters at most.")
        asked = notation.parse(tidy_line(typed))
        dice, total = asked.roll(self.play.dice)
        card = Card(title=f"rolls {asked.notation}", detail=asked.label, dice=dice, total=total)
        self.play.undoable = True
        self.play.log(card, Kind.ROLL, to=to, secret=secret)

    def whisper(self, text: str) -> None:
        names = [(seat.name, seat) for seat in self.state.players]
        names += [("GM", seat) for seat in self.state.players if seat.is_gm]
        names += [(hero.name, self.state.runner_of(hero)) for hero in self.state.heroes]
        first_names = [(name.split()[0], seat) for name, seat in names]
        heard = _addressed(text, names) or _addressed(text, first_names)
        if not heard:
            raise Refusal("Nobody here has that name. Type /w, a name, and then your whisper.")
        end = max(end for end, _ in heard)
        to, *others = {seat for seat_end, seat in heard if seat_end == end}
        if others:
            raise Refusal("More than one player goes by that name. Pick one beside the box.")
        self.speak(text[end:], Kind.ASIDE, to)

    def listener(self, seat_id: str) -> Seat:
        for seat in self.state.players:
            if str(seat.pk) == seat_id:
                return seat
        raise Stale("The player you were whispering to has left. Pick who should hear this.")

    def hand_to_game(self, word: str, rest: str) -> None:
        command = self.state.game.commands[word]
        kind = find_control(self.table.game, command.action)
        assert kind and issubclass(kind, Action)
        params = QueryDict(mutable=True)
        params[command.field] = rest
        action = kind(self.state, self.seat, params, sent=True)
        action.play = self.play
        self.play.undoable = action.undoable
        action.perform(**cleaned(action))


def _addressed(text: str, names: list[tuple[str, Seat]]) -> list[tuple[int, Seat]]:
    """Each seat whose name opens the text, with where that name ends."""
    return [
        (found.end(), seat)
        for name, seat in names
        if (found := re.match(rf"@?{re.escape(name)}[:,]?(\s+|$)", text, re.IGNORECASE))
    ]


class AboutMessage(Action):
    undoable = False
    is_play = False

    def prepare(self) -> None:
        if not (self.entry.is_talk and self.entry.card.text):
            raise Stale("That message is no longer there.")


class EditMessage(AboutMessage):
    slug = "edit_message"
    heading = "Edit your message"

    text = ProseField(label="Your words")

    def prepare(self) -> None:
        super().prepare()
        if self.entry.author_id != self.seat.pk:
            raise Forbidden("Only its author can edit a message.")
        self.initial["text"] = self.entry.card.text

    def perform(self, text: str) -> None:
        self.play.amend(self.entry, self.entry.card.but(text=text, edited=True))


class DeleteMessage(AboutMessage):
    slug = "delete_message"
    heading = "Delete this message?"
    intro = "Its words are gone for good."
    button = "Delete it"
    dangerous = True

    def prepare(self) -> None:
        super().prepare()
        if self.entry.author_id != self.seat.pk and not self.seat.is_gm:
            raise Forbidden("Only its author or the GM can delete a message.")

    def perform(self) -> None:
        self.entry.kind = Kind.NOTICE
        self.play.amend(self.entry, Card(title="wrote a message that was deleted"))
