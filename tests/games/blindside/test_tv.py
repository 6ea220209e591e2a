from tests.games.blindside.helpers import accept, begin, decision, make_hero, open_roll, plot
from tests.support.party import Party
from tests.support.tv import on_tv, words


def test_a_story_can_be_followed_on_the_tv(db):
    party = Party("blindside")
    make_hero(party.ana)
    begin(party)
    screen = on_tv(party)
    assert plot(party).story.disaster.lower() in words(screen.select_one("#side")).lower()
    assert "Scene 1" in words(screen.select_one("#scene"))
    assert words(screen.select_one(".node.now")).startswith("Intro")
    assert len(screen.select("#foot .foresight")) == len(party.ana.sheet.faces)

    open_roll(party.ana, "Action", 1, 2, 3, 4)
    turn = on_tv(party).select_one(".turn")
    assert [die["data-face"] for die in turn.select(".picked")] == ["3", "4"]
    assert words(turn.select_one(".prospects b")).startswith("7 · ")

    accept(party.ana)
    offered = [words(each) for each in on_tv(party).select(".prospects b")]
    assert offered == [option.title for option in decision(party.ana).options]
