"""How the story stands, for "Previously"."""

from games.blindside.plot import Plot
from games.blindside.rules.scenes import DIRE_STRAITS, Next
from games.blindside.wording import sentence, uncapped
from sessions.cards import Situation

_PREPOSITIONS = ("in", "on", "at", "by", "under", "aboard", "inside", "outside", "among", "near")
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
    where = sentence(f"We are {_at(scene.location)}, and {scene.focus.text}")
    vision = f"We have Seen what is coming. {sentence(plot.story.disaster)}"
    return Situation(where, tuple(filter(None, (vision, _AHEAD.get(plot.outlook.next)))))


def _at(location: str) -> str:
    first = location.partition(" ")[0].lower()
    if first in (*_PREPOSITIONS, "a", "an", "the"):
        location = uncapped(location)
    return location if first in _PREPOSITIONS else f"in {location}"
