"""A solo story of Blindside, played to its end and published."""

from config.demo.blindside import decide, next_scene
from config.demo.stage import Actor
from games.blindside.plot import Plot


def title(ines: Actor, words: str) -> None:
    ines.do(
        "title_scene", entry=ines.table.entries.filter(kind="scene").latest("pk").pk, title=words
    )


def attempt(ines: Actor, what: str, stat: str, foreseen: int, *faces: int) -> None:
    """She spends one die of Foresight on the first die, and keeps the first two."""
    ines.do("blindside.roll", *faces, stat=stat, attempt=what)
    ines.step("blindside.foresee", face=foreseen, die=0)
    ines.step("blindside.accept", pair="0-1")


def play() -> None:
    ines = Actor.starting("blindside", "Ines", "The Duke’s Taster")
    traits = ("know a poison", "go unnoticed", "keep a straight face")
    hero = {"name": "Ines Varga", "foresight_act": "taste what is not mine"}
    hero |= {"action": "3", "genuine": "3", "savvy": "3"}
    named = dict(zip(("first_trait", "second_trait", "third_trait"), traits, strict=True))
    ines.do("make_hero", **hero, **named)
    ines.foresee(6, 6, 5, 5, 4, 4, **hero, traits="\n".join(traits))
    _the_afternoon(ines)
    _the_evening(ines)
    _the_toast(ines)
    ines.do("publish", whole="on")


def _the_afternoon(ines: Actor) -> None:
    ines.do("blindside.begin", 2, 1, 2, 3, 1, 4, 1, 3)
    title(ines, "Eighty candles")
    ines.say(
        "I have tasted the Duke’s food for nineteen years, and this morning, in a spoonful of his "
        "porridge, I tasted tonight. He stands. He lifts the green glass. He is dead before it "
        "reaches the floor.\n\nSo when I find the cook with her arm down the flour bin, hiding "
        "something, I shut the kitchen door behind me."
    )
    attempt(ines, "stare the cook down", "Genuine", 6, 2, 5, 1)
    decide(ines, "words", "green glass")
    ines.say(
        "It is a key to the wine cellar. “A gentleman borrowed it,” she says. “He had the young "
        "master’s coat on, and he paid in old coin.”"
    )

    next_scene(ines, 1, 3, 1, 5, 2, 3)
    title(ines, "Thirty-one steps")
    ines.say("My candle goes out on the ninth step. There is no draught on the cellar stairs.")
    ines.say("/ask is someone waiting below?", 6)
    attempt(ines, "duck the blow she has already Seen", "Action", 4, 1, 4, 2)
    decide(ines, "Action-Thought", "", 4)
    decide(ines, "you get hurt")
    decide(ines, "words", "a wrenched shoulder")
    decide(ines, "skip")
    ines.say(
        "It misses my head and finds my shoulder. I go down the other twenty-two steps with a "
        "fistful of somebody’s sleeve, and hear him run."
    )

    next_scene(ines, 4, 3, 2, 4, 1, 4)
    title(ines, "The wrong nephew")
    ines.say(
        "The young master is behind the Tokay in his shirt, where he has been since lunch. He has "
        "not seen his coat all day.\n\n“You thought it was *me*,” he says, delighted. “Oh, Ines. "
        "I only want his money. Try someone who loves him.”"
    )
    attempt(ines, "place the smell on the torn sleeve", "Savvy", 5, 3, 6, 2)
    decide(ines, "words", "violet ink")
    ines.say("Camphor, and the violet ink that only one man in this house is allowed to use.")


def _the_evening(ines: Actor) -> None:
    next_scene(ines, 7, 1, 1, 3, 1, 6)
    title(ines, "Violet ink")
    ines.say(
        "The letters are in the Duke’s own desk. A doctor in the capital gives him until spring, "
        "and says that his mind will go first. Under that lies a bill for monkshood, and under "
        "that a pension for me, dated tomorrow.\n\nTwo footmen fill the doorway."
    )
    attempt(ines, "walk out as though she had been sent for", "Savvy", 5, 1, 5, 3)
    decide(ines, "words", "knowing too much")
    decide(ines, "skip")
    ines.say("I pick up his cold tea and complain about it all the way down the corridor.")

    next_scene(ines, 6, 3, 2, 3, 1, 5)
    title(ines, "Pears")
    ines.say(
        "There is a walled garden behind the laundry that I never had time to find. I sit in it "
        "and eat a pear that nobody else is going to eat after me.\n\nHe has chosen his night, "
        "and he has taken trouble to keep me out of it. I need only be late."
    )
    attempt(ines, "be honest with herself", "Genuine", 4, 2, 6, 1)
    decide(ines, "words", "a conscience")
    decide(ines, "skip")
    ines.say("But the cook had the key, and the boy had the coat. Somebody would hang.")

    next_scene(ines, 3, 1, 2, 2, 2, 6)
    title(ines, "Locked out")
    ines.say(
        "A page says that His Grace wants me on the balcony. The bolt slides home behind me. "
        "Through the glass I see old Matthias, his valet, in tears, with one arm held stiff.\n\n"
        "“He asked me to, miss,” he says. “I never meant the stairs.”"
    )
    ines.do("blindside.roll", 5, 6, 2, stat="Action", attempt="climb along the ledge")
    ines.step("blindside.accept", pair="0-1")


def _the_toast(ines: Actor) -> None:
    scene = Plot(ines.state).scene.pk
    ines.insist("blindside.next_scene", 2, 5, 1, 1, 2, 5, to="climax", scene=scene)
    title(ines, "The green glass")
    ines.say(
        "I come in by the musicians’ window with ivy in my hair. He is already standing. Three "
        "hundred people watch me cross the floor and take the glass out of his hand.\n\n"
        "“I haven’t tasted that, Your Grace,” I say, and I raise it to my mouth."
    )
    attempt(ines, "make him believe that she will drink", "Genuine", 6, 1, 6, 3)
    decide(ines, "skip")
    ines.say("I never knew that he could still move so fast. The glass breaks just as I Saw it.")
    epilogue = (
        "He lived until the pears were in flower, and was angry with me for most of it. Toward "
        "the end he forgot my name, but he would not touch a thing until I had had the first bite."
    )
    ines.do("blindside.end", ending="averted", epilogue=epilogue)
