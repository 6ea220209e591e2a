"""What the story does to heroes."""

from games.blindside.plot import Plot
from games.blindside.rules.scenes import WOUNDED
from games.blindside.sheet import Sheet
from sessions.play import Play


def leave_story(play: Play, sheet: Sheet) -> None:
    assert sheet.part
    play.void_roll(play.state.open_roll(sheet.hero))
    sheet.part.set(dead=True, motif_offered_in=None)


def _victims(plot: Plot) -> list[Sheet]:
    """Those whose running out brought the Dire Straits that is being played."""
    return [Sheet(plot.state, hero) for hero in plot.ran_out(plot.scenes[-2])]


def afflict(plot: Plot, debility: str) -> list[str]:
    victims = _victims(plot)
    for sheet in victims:
        if debility == WOUNDED:
            sheet.owe_debility(WOUNDED)  # its player names the body part
        else:
            sheet.gain_debility(debility)
    return [f"{sheet.hero} is {debility}" for sheet in victims]


def relieve(plot: Plot, debility: str) -> None:
    """Takes back what `afflict` gave, when Dire Straits is rolled again."""
    for sheet in _victims(plot):
        owed = sheet.mind.debilities_owed
        given = [each for each in sheet.debilities if each.name.startswith(debility)]
        if debility in owed:
            sheet.mind.set(debilities_owed=tuple(cause for cause in owed if cause != debility))
        elif given:
            given[-1].delete()
