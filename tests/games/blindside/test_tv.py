from tests.games.blindside.helpers import (
    accept,
    begin,
    decision,
    make_hero,
    open_roll,
    plot,
    reach_dire_straits,
    survivors_params,
)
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


def test_the_vision_has_the_stage_until_the_story_goes_on(db):
    party = Party("blindside")
    make_hero(party.ana)
    begin(party)
    screen = on_tv(party)
    assert words(screen.select_one("[data-tone] .newest h2")) == "You have Seen"
    assert "to the table" not in words(screen)
    assert plot(party).scene.focus.text.lower() in words(screen.select_one("#scene p")).lower()
    party.ana.submit("say", text="I wake.")
    assert not on_tv(party).select("[data-tone]")


def test_dire_straits_clears_the_stage_and_says_what_befell(db):
    party = Party("blindside")
    reach_dire_straits(party, focus=3)
    stage = on_tv(party).select_one("[data-tone=bad]")
    assert words(stage.select_one(".told h2")) == "Dire Straits"
    assert plot(party).scene.focus.text.lower() in words(stage).lower()

    make_hero(party.ben, "Wren")
    party.gm.do("blindside.survivors", **survivors_params(party, party.ben))
    assert words(on_tv(party).select_one(".newest .great h2")) == "Sage"
