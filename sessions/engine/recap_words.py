"""A recap as someone at the table would tell it."""

from collections.abc import Iterator, Sequence

from django.utils.text import get_text_list

from sessions.cards import HeroChange, Recap

MAX_NAMED = 4


def told(recap: Recap) -> str:
    """Where we are, who we met, what changed, and what is still open."""
    situation = recap.situation
    sentences = (situation.where, _meetings(recap), *_changes(recap.heroes), *situation.open)
    return " ".join(filter(None, sentences))


def as_opening(words: str) -> str:
    """For the heading of the session that follows."""
    if words.startswith(("We ", "The ")):
        words = words[0].lower() + words[1:]
    return words and f"Previously: {words}"


def _meetings(recap: Recap) -> str:
    people = [name for name in recap.people if name not in recap.foes]
    # One who still stands is told of with what is open.
    foes = [foe for foe in recap.foes if not any(foe in told for told in recap.situation.open)]
    deeds = [f"{did} {_latest(who)}" for did, who in (("met", people), ("faced", foes)) if who]
    return f"We {', and '.join(deeds)}." if deeds else ""


def _latest(names: Sequence[str]) -> str:
    return _listed([*names[-MAX_NAMED:], *["others"] * (len(names) > MAX_NAMED)])


def _changes(heroes: Sequence[HeroChange]) -> Iterator[str]:
    if newcomers := [hero.name for hero in heroes if hero.is_new and not (hero.was or hero.news)]:
        yield f"{_listed(newcomers)} joined the story."
    for hero in heroes:
        if hero.was or hero.news:
            joined = ["joined the story"] * hero.is_new
            renamed = [f"is now called {hero.name}"] * bool(hero.was)
            news = _listed([*joined, *hero.news[-MAX_NAMED:], *renamed])
            yield f"{hero.was or hero.name} {news}."


def _listed(words: list[str]) -> str:
    return str(get_text_list([*words], "and"))
