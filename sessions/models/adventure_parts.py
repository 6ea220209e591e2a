"""How a game reads and writes its own parts of an adventure file (docs/adventure-file.md)."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from characters.text import NAME_LENGTH
from sessions.refusals import Refusal

if TYPE_CHECKING:
    from sessions.play import Play
    from sessions.state import TableState

T = TypeVar("T")

_BULLET = re.compile(r"\s*[-*+]\s+(\S.*)")


class Item(NamedTuple):
    """A heading and the Markdown under it. A setting or a field is one too: a key and its value."""

    name: str
    text: str = ""
    line: int = 0
    text_line: int = 0  # where the text begins

    def about(self, sentence: str, line: int = 0) -> str:
        """Such as "Line 12, “Nave”: There is no room 9."."""
        name = self.name if len(self.name) <= NAME_LENGTH else f"{self.name[:NAME_LENGTH]}…"
        return f"Line {line or self.line}, “{name}”: {sentence}"

    def refusal(self, sentence: str, line: int = 0) -> Refusal:
        """Raise it, and nothing of the file is stored."""
        return Refusal(self.about(sentence, line))


class Fields:
    """Lines in an item's text such as "Exits: north to 4", bold or bulleted or not.

    It is made from each field's name and its other spellings: `Fields({"Exits": ["Exit"]})`.
    """

    def __init__(self, spellings: Mapping[str, Iterable[str]]) -> None:
        self._names = {
            each.casefold(): name for name, others in spellings.items() for each in (name, *others)
        }
        labels = "|".join(map(re.escape, self._names))
        self._label = re.compile(
            rf" {{0,3}}(?:[-*+] +)?(?P<open>[*_]{{0,3}})(?P<label>(?ai:{labels}))"
            r"(?P<closed>(?P=open))? ?(?P<escapes>\\*)::?(?(closed)|(?P=open)?)"
        )

    def read(self, item: Item) -> tuple[str, list[Item]]:
        """The text without its fields, and the fields. Bullets under an empty one are its value."""
        kept: list[str] = []
        fields: list[Item] = []
        listing = cut = False
        for number, line in enumerate(item.text.split("\n"), item.text_line):
            found = self._label.match(line)
            if found and not found["escapes"]:
                value = line[found.end() :].strip()
                fields.append(Item(self._names[found["label"].casefold()], value, number, number))
                listing, cut = not value, True
            elif listing and (bullet := _BULLET.match(line)):
                so_far = fields[-1].text
                fields[-1] = fields[-1]._replace(text=f"{so_far}, " * bool(so_far) + bullet[1])
            elif line.strip() or not cut:
                # A quote does go on, or the rest of a secret would come into view.
                if cut and kept and kept[-1].strip() and not line.lstrip().startswith(">"):
                    kept.append("")  # or what follows would run on from what came before
                at = found.start("escapes") if found else len(line)
                kept.append(line[:at] + line[at + 1 :])
                listing = cut = False
        return "\n".join(kept).strip("\n"), fields

    def write(self, text: str, fields: Iterable[tuple[str, str]]) -> str:
        """The text, then each field that has a value. Words that look like one stay words."""
        lines = "\n".join(f"{name}: {' '.join(value.split())}" for name, value in fields if value)
        words = "\n".join(map(self._escaped, text.split("\n")))
        return "\n\n".join(filter(None, (words, lines)))

    def _escaped(self, line: str) -> str:
        if found := self._label.match(line):
            return f"{line[: found.start('escapes')]}\\{line[found.start('escapes') :]}"
        return line


@dataclass
class Source:
    """What a file holds for one part."""

    items: Sequence[Item] = ()
    settings: Mapping[str, Item] = field(default_factory=dict)  # by the part's own `keys`
    earlier: Mapping[type, Any] = field(default_factory=dict)  # what the parts before it read
    remarks: list[str] = field(default_factory=list)
    plain_notes: list[Item] = field(default_factory=list)

    def remark(self, item: Item, sentence: str, line: int = 0) -> None:
        """Tells whoever imports it of a guess or a flaw that doesn't stop the import."""
        self.remarks.append(item.about(sentence, line))

    def keep_as_note(self, item: Item) -> None:
        """For words that the part has no place for: they become a hidden note."""
        self.plain_notes.append(item)


class Written(NamedTuple):
    items: Sequence[Item] = ()
    settings: Mapping[str, str] = {}


class AdventurePart(Generic[T]):
    """A section of the file, some keys of its front matter, or both.

    A game lists its parts in `Game.adventure_parts`, and they are read and added in that order.
    The core keeps a heading in anyone's text from being taken for one of the file's.
    """

    heading: ClassVar[str] = ""  # as it is written, such as "Foes"
    other_headings: ClassVar[tuple[str, ...]] = ()  # any letter case, and a last s, match anyway
    names_the_game: ClassVar[bool] = False  # a file with this section needs no `game:`
    keys: ClassVar[tuple[str, ...]] = ()  # in lower case; spaces, - and _ match each other
    # Those of its keys that hold a whole number: a row's field for each, its least and its most.
    numbers: ClassVar[Mapping[str, tuple[str, int, int]]] = {}

    def read_numbers(self, source: Source) -> dict[str, int]:
        """The `numbers` that the file gives, by their fields."""
        given = {}
        for key, (name, least, most) in self.numbers.items():
            if item := source.settings.get(key):
                if item.text not in map(str, range(least, most + 1)):
                    raise item.refusal(f"It should be a number from {least} to {most}.")
                given[name] = int(item.text)
        return given

    def written_numbers(self, row: Any) -> dict[str, str]:
        """The row's `numbers` that aren't its defaults, by their keys."""
        usual = type(row)()
        return {
            key: str(getattr(row, name))
            for key, (name, *_) in self.numbers.items()
            if getattr(row, name) != getattr(usual, name)
        }

    def read(self, source: Source) -> T:
        """Checks and reads, with no database or dice. It is called even if the file has nothing."""
        raise NotImplementedError

    def describe(self, value: T) -> Iterable[str]:
        """What was understood, such as "2 foes"."""
        return ()

    def add(self, play: "Play", value: T, *, new_table: bool) -> None:
        """Makes hidden rows, and logs nothing. A running table should keep its own settings."""
        raise NotImplementedError

    def write(self, state: "TableState") -> Written:
        """The table's rows, fresh for a new group. Reading them must give the same rows."""
        raise NotImplementedError
