"""What only a browser shows of charts: the preview, a dropped file, and finding as you type."""

from playwright.sync_api import expect

DROP = """(dialog, text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "Skies.csv"));
  dialog.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_a_chart_is_previewed_dropped_searched_and_picked_from(gm):
    gm.press("All charts…")
    gm.press("Add a chart")
    preview = gm.page.get_by_role("region", name="Preview")
    gm.fill("Entries", "Moods\n2-6 Cold\n7-12 Warm")
    expect(preview).to_contain_text("Moods · 2 entries on 2d6")
    gm.fill("Dice", "d12")
    expect(preview).to_contain_text("nothing is at 1")
    gm.fill("Dice", "")

    gm.dialog.evaluate(DROP, "\n".join(f"{at},sky {at}" for at in range(1, 151)))
    expect(preview).to_contain_text("Skies · 150 entries on d150")
    gm.press("Add it")
    gm.press("All charts…")
    gm.press("Skies (hidden)")
    gm.press("Later")
    expect(gm.dialog.locator("[name=row]")).to_have_count(50)
    gm.fill("Find an entry", "sky 42")
    expect(gm.dialog.locator("[name=row]")).to_have_count(2)
    gm.press("42 sky 42")
    expect(gm.entries.last).to_contain_text("sky 42")
