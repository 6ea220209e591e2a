"""Keeps what players typed from becoming a Markdown file's own structure.

Only what could act is escaped, because people read these files unrendered too.
"""

import re

LINE_BREAK = "  \n"

# Code, links, images, HTML, entities and headings, which a message never has either.
_STRUCTURE = r"[\\`\[]|<(?=\S)|&(?=#?\w+;)|(?<![\w#])#(?=#*(?:\s|$))|~(?=~~)"
_IN_MESSAGE = re.compile(_STRUCTURE)
_IN_PLAIN_TEXT = re.compile(rf"{_STRUCTURE}|[*~]|(?<![^\W_])_|_(?![^\W_])")
_STARTS_BLOCK = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=>|[-+*](?:\s|$)))")
# Most of a long journal is like this, and can skip the rest.
_HARMLESS = re.compile(r"(?:[^\W\d_][^\\`\[<&#~*_\n]*)?")
_RULE_MARKS = "-=_*|:> \t"


def plain(text: str) -> str:
    """Text in which nothing is formatting."""
    if _HARMLESS.fullmatch(text):
        return text
    lines = (_IN_PLAIN_TEXT.sub(r"\\\g<0>", line.strip()) for line in text.splitlines())
    return LINE_BREAK.join(_unruled(_STARTS_BLOCK.sub(r"\1\\", line)) for line in lines if line)


def message(text: str) -> str:
    """A message or a note, which keeps its emphasis, lists and quotes."""
    lines = (_unruled(_IN_MESSAGE.sub(r"\\\g<0>", line.strip())) for line in text.splitlines())
    return LINE_BREAK.join(lines).replace(LINE_BREAK * 2, "\n\n")


def starts_block(markdown: str) -> bool:
    return bool(_STARTS_BLOCK.match(markdown))


def _unruled(line: str) -> str:
    """A row of dashes would be a rule, or make a heading or a table of the line above."""
    if line.strip(_RULE_MARKS):
        return line
    return re.sub(r"[-=_*|]", r"\\\g<0>", line)
