"""How the story stands, for "Previously"."""

import re

from games.blindside.plot import Plot
from games.blindside.rules.scenes import DIRE_STRAITS, Next
from games.blindside.telling import in_sentences
from games.blindside.wording import sentence, uncapped
from sessions.cards import Situation

_PREPOSITIONS = ("in", "on", "at", "by", "under", "aboard", "inside", "outside", "among", "near")
_YOU = re.compile(r"\byou(?:rs?|rselves|rself)?\b", re.IGNORECASE)
_OURS = {"your": "our", "yours": "ours", "yourself": "ourselves", "yourselves": "ourselves"}
_OPENS_A_CLAUSE = re.compile(
    r"(^|[.,:;!?(]|\b(and|but|only|than|that|if|when|what|who|how|where|before|until))\s*$", re.I
)
_AHEAD = {
    Next.DIRE_STRAITS: f"Foresight has run out, and {DIRE_STRAITS} comes next.",
    Next.SURVIVORS: f"It is {DIRE_STRAITS}, and not everyone may come through.",
    Next.CLIMAX: "The Climax comes next.",
    Next.ENDING: "This is the Climax.",
}


def of(plot: Plot) -> Situation:
    if plot.story is None:
        return Situation()
    if plot.story.ending:
        return Situation(f"The story is over: {uncapped(plot.story.ending)}.")
    scene = plot.scene
    focus = as_ours(in_sentences(scene.focus.text))
    where = f"{sentence(f'We are {_at(scene.location)}')} {focus}"
    vision = f"We have Seen what is coming. {as_ours(sentence(plot.story.disaster))}"
    return Situation(where, tuple(filter(None, (vision, _AHEAD.get(plot.outlook.next)))))


def as_ours(words: str) -> str:
    """The game's lists speak to "you", and "Previously" is told by "us"."""

    def ours(you: re.Match[str]) -> str:
        is_subject = _OPENS_A_CLAUSE.search(words[: you.start()])
        is_subject = is_subject or re.match(r"['’]\w", words[you.end() :])
        word = _OURS.get(you[0].lower(), "we" if is_subject else "us")
        return word.capitalize() if you[0][0].isupper() else word

    return _YOU.sub(ours, words)


def _at(location: str) -> str:
    first = location.partition(" ")[0].lower()
    if first in (*_PREPOSITIONS, "a", "an", "the"):
        location = uncapped(location)
    return location if first in _PREPOSITIONS else f"in {location}"
