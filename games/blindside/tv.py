"""What the TV shows of Blindside: what the dice would make, the vision and the scene map."""

from games.blindside import decisions
from games.blindside.models import Roll
from games.blindside.panels import SceneMap
from games.blindside.rules import rolling
from games.blindside.sheet import Sheet
from games.blindside.turn import swaps
from games.blindside.wording import TONES
from sessions.cards import Die
from sessions.games import Prospect


class TvStory(SceneMap):
    id = "tv-story"
    template = "blindside/tv_story.html"


def prospects(sheet: Sheet) -> list[Prospect]:
    roll: Roll | None = sheet.state.open_roll(sheet.hero)
    if roll and roll.total is None:
        return [_best_pair(sheet, roll)]
    decision = decisions.facing(sheet, roll)
    if decision is None:
        return []
    question = Prospect("", decision.heading)
    if any(each.key == decisions.OWN_WORDS for each in decision.options):
        return [question]  # its buttons only send what is typed
    return [question, *(Prospect(each.title, each.effect) for each in decision.options)]


def _best_pair(sheet: Sheet, roll: Roll) -> Prospect:
    pair = rolling.best_pair(roll.dice)
    total = rolling.total_of(roll.dice, pair)
    outcome = roll.outcome_for(total)
    dice = tuple(
        Die(face, look="foresight" * foreseen, picked=place in pair)
        for place, (face, foreseen) in enumerate(roll.dice)
    )
    best = max((made for _, made in swaps(sheet, roll)), default=0)
    hope = f"Foresight could make it {best}" if best > total else ""
    return Prospect(f"{total} · {outcome}", "with the best two", hope, TONES[outcome], dice)
