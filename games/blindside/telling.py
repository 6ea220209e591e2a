"""The cards that mark out a story: its vision, its scenes' headings and its end."""

import re

from characters.emblems import Sort, fitting
from games.blindside.models import Scene, Story
from games.blindside.rules.rolling import Outcome
from games.blindside.rules.scenes import CLIMAX, DIRE_STRAITS
from games.blindside.wording import sentence, uncapped
from sessions.cards import Card, Moment, Tone
from sessions.models import Audience, Entry, Kind
from sessions.play import Play

BEGINS = "begins a story, with a vision"
AVERTED = "The Disaster was averted"

_CHAPTERS = {DIRE_STRAITS: DIRE_STRAITS, CLIMAX: "The Climax"}
_OUTCOMES: dict[str, str] = {
    Outcome.SUCCESS: "It works",
    Outcome.MIXED: "It works, at a cost",
    Outcome.MISS: "It goes wrong",
}
_IN_REVEAL = re.compile(r" in a Reveal \(([^()]*)\)")
_IN_DANGER = re.compile(r"(?P<before>.*?) in Danger \((?P<danger>.*)\)(?P<after>, .*)")
_STORED_HEADING = re.compile(
    r"Scene (?P<number>\d+) · (?P<name>[\w ]+?)(?: → [^:]+)?: (?P<focus>.*)"
)


def with_vision(card: Card, story: Story) -> Card:
    vision = f"{sentence(story.disaster)} {sentence(story.place)}"
    moment = Moment("You have Seen", "third-eye", over="A story begins", under=vision)
    return card.but(title=BEGINS, text=vision, begins=True, moment=moment)


def with_scene(card: Card, scene: Scene) -> Card:
    """The card, as the heading of the scene as it now is."""
    return card.but(
        title=scene.heading,
        detail=scene.dressing,
        heading=_chapter(scene.name, scene.number),
        prompt=in_sentences(scene.focus.text, scene.location, scene.conflict),
        emblem=fitting(Sort.PLACE, scene.location, scene.conflict),
        moment=_moment_of(scene),
    )


def the_end(ending: str, epilogue: str = "") -> Card:
    emblem, tone = ("sunrise", Tone.GOOD) if ending == AVERTED else ("falling-star", Tone.BAD)
    return Card(
        title=f"The end: {uncapped(ending)}",
        text=epilogue,
        heading="The end",
        prompt=sentence(ending),
        ends=True,
        moment=Moment("The end", emblem, tone),
    )


def death(names: str) -> Moment:
    return Moment(names, "tombstone", Tone.BAD, over="Lost to the story")


def _chapter(name: str, number: int) -> str:
    return _CHAPTERS.get(name, f"Scene {number}")


def in_sentences(focus: str, *dressing: str) -> str:
    """The lists that a focus went through, and their brackets, mean nothing to a reader."""
    focus = _IN_REVEAL.sub(r": \1", focus)
    found = _IN_DANGER.fullmatch(focus)
    told = (found["before"] + found["after"], found["danger"]) if found else (focus,)
    return " ".join(map(sentence, filter(None, (*told, *dressing))))


def _moment_of(scene: Scene) -> Moment | None:
    over = f"Scene {scene.number}"
    if scene.name == DIRE_STRAITS:
        over += " · the Foresight is gone"
        return Moment(
            DIRE_STRAITS, "cracked-mask", Tone.BAD, over, "Not everyone may come through."
        )
    if scene.name == CLIMAX:
        return Moment("The Climax", "sword-clash", Tone.MIXED, f"{over} · the last")
    return None


def opening_of(play: Play, scene: Scene) -> Entry | None:
    """The present scene's heading in the log."""
    scenes = play.table.entries.filter(kind=Kind.SCENE, audience=Audience.EVERYONE, undone=False)
    found = scenes.filter(card__title__startswith=f"Scene {scene.number} · ").last()
    return found and play.entry(found.pk)


def vision_of(play: Play) -> Entry | None:
    found = play.table.entries.filter(begins_story=True, undone=False).last()
    return found and play.entry(found.pk)


def retold(kind: str, card: Card) -> Card:
    """A result in the story's words, and what 1.0.0 left unsaid on its cards."""
    if kind == Kind.ROLL:
        return card.but(result=_OUTCOMES.get(card.result, card.result))
    if kind == Kind.SCENE and not card.heading:
        if found := _STORED_HEADING.fullmatch(card.title):
            prompt = in_sentences(found["focus"], *card.detail.split(" · "))
            return card.but(heading=_chapter(found["name"], int(found["number"])), prompt=prompt)
        if card.title.startswith("The end: "):
            ending = sentence(card.title.removeprefix("The end: "))
            return card.but(heading="The end", prompt=ending, ends=True)
    if kind == Kind.EVENT and card.fiction is None:
        if card.title == BEGINS:
            return card.but(begins=True, fiction=())
        return card.but(bookkeeping=card.bookkeeping or card.title == "changes the story")
    return card
