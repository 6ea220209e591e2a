"""One hero, three scenes into The Armistice Express, with three Foresight dice left."""

from config.demo.stage import Actor
from games.blindside import decisions
from games.blindside.plot import Plot


def decide(actor: Actor, choice: str, words: str = "", *faces: int) -> None:
    decision = decisions.facing(actor.sheet, actor.roll)
    assert decision
    actor.step("blindside.decide", *faces, decision=decision.ticket, choice=choice, words=words)


def next_scene(actor: Actor, node: int, *faces: int) -> None:
    actor.do("blindside.next_scene", *faces, to=node, scene=Plot(actor.state).scene.pk)


def play() -> None:
    sage = Actor.running("blindside", "Sage")
    traits = ("strike first", "know people", "cope")
    hero = {"name": "Sage Flint", "foresight_act": "lie convincingly"}
    hero |= {"action": "4", "genuine": "2", "savvy": "3"}
    named = dict(zip(("first_trait", "second_trait", "third_trait"), traits, strict=True))
    sage.do("make_hero", **hero, **named)
    sage.foresee(6, 6, 4, 3, 2, 1, **hero, traits="\n".join(traits))
    strikes, knows, _ = (f"t{trait.pk}" for trait in sage.sheet.traits)

    sage.do("blindside.begin", 5, 1, 1, 1, 6)
    sage.show("The dining car")
    sage.show("Dawn")
    sage.say("The captain steps between me and the door. I have Seen this, and I move first.")
    sage.do("blindside.roll", 2, 4, 5, 1, 3, stat="Action", helps=strikes, attempt="get past him")
    sage.step("blindside.foresee", face=6)
    sage.step("blindside.accept", pair="2-3")
    decide(sage, "words", "broken ribs")
    decide(sage, "words", "the smell of smoke")

    sage.tick("Dawn")
    next_scene(sage, 1, 2, 2, 2, 1, 2)
    sage.show("The tunnel")
    smoke, ribs = f"m{sage.sheet.motifs[0].pk}", f"d{sage.sheet.debilities[0].pk}"
    sage.do("blindside.roll", 1, 2, 1, stat="Genuine", motifs=smoke, attempt="refuse her offer")
    sage.step("blindside.foresee", face=4, die=0)
    sage.step("blindside.foresee", face=2, die=2)
    sage.step("blindside.accept", pair="0-2")
    decide(sage, "Genuine", "", 4)
    decide(sage, "weakness revealed")
    decide(sage, "skip")

    sage.tick("Dawn")
    next_scene(sage, 4, 1, 1, 3, 1, 3)
    sage.show("The wireless room")
    sage.say("I piece the message together. Behind me, a woman clears her throat.")
    sage.say("/ask is she armed?", 4)
    factors = {"stat": "Savvy", "helps": knows, "hinders": ribs}
    sage.do("blindside.roll", 4, 3, 2, attempt="talk her round", **factors)
