"""What only a browser shows of notes: the search that keeps up, the voice list and the violet."""

from playwright.sync_api import expect

VIOLET = "rgb(107, 74, 160)"


def test_a_person_is_found_spoken_for_and_given_away(gm, host):
    for number in range(35):
        host.do("write_note", title=f"Sailor {number}", topic="people", prep="on")
    text = "Keeps the chapel.\n\n> [!secret]\n> She cut the rope."
    host.do("write_note", title="Mother Oake", topic="people", text=text, prep="on")
    expect(gm.entries.last).to_contain_text("Mother Oake")
    expect(gm.entries.last).to_have_css("border-top-color", VIOLET)

    gm.press("Notebook")
    gm.fill("Find a note", "rope")
    expect(gm.dialog.locator(".note")).to_have_count(1)
    gm.press("Reveal")
    expect(gm.dialog).to_contain_text("Revealed")
    expect(gm.dialog.locator(".note")).to_have_count(1)

    gm.press("Speak as Mother Oake")
    host.do("write_note", title="Sailor 35", topic="people", prep="on")
    expect(gm.entries.last).to_contain_text("Sailor 35")
    gm.say("Silence it.")
    expect(gm.entries.last).to_have_attribute("data-says", "Mother Oake Silence it.")
