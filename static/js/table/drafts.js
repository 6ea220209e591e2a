// A form[data-draft] has the server redraw its panel as choices change: the odds, the button's words.

import { byId, emit, on, parse } from "./dom.js";
import { focusWithin, isTouched, morph } from "./morph.js";
import { request } from "./requests.js";
import { show } from "./tabs.js";
import { revision } from "./updates.js";

const latest = new WeakMap();
const panelOf = (form) => form.closest("#dock > [id], .column > [id]");

async function redraw(form, { blank = false } = {}) {
  const panel = panelOf(form);
  const choices = blank ? "" : new URLSearchParams(new FormData(form));
  const asking = request(`panel/${panel.id}?${choices}`);
  latest.set(panel, asking);
  const { status, headers, text } = await asking;
  if (status !== 200) return;
  const [fresh] = parse(text);
  if (latest.get(panel) !== asking || !form.isConnected) return;
  if (Number(headers.get("X-Revision")) < revision) return redraw(form, { blank });
  morph(panel, fresh, { drafted: true });
  emit("redrawn", { panel });
}

document.addEventListener("change", ({ target }) => {
  if (target.form?.matches("[data-draft]") && target.type !== "text") redraw(target.form);
});

on("updated", ({ panels }) => {
  for (const form of panels.flatMap((panel) => [...panel.querySelectorAll("form[data-draft]")])) {
    if (isTouched(form)) redraw(form);
  }
});

on("acted", ({ source, pressed }) => {
  if (!source.isConnected || !source.matches("form[hx-post]") || pressed.matches("[data-keeps]")) return;
  const wasDrafted = source.matches("[data-draft]") && isTouched(source);
  source.reset();
  if (wasDrafted) redraw(source, { blank: true });
});

// <button data-choose="id"> on a sheet ticks that choice in the roll being built.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-choose]");
  if (!button) return;
  show("story");
  const choice = byId(button.dataset.choose);
  if (choice && !choice.checked) choice.click();
  focusWithin(byId("turn"));
});

// <button data-sets="name" value="..."> is a choice too, kept in the form's hidden field.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-sets]");
  if (!button) return;
  const field = button.form.elements[button.dataset.sets];
  field.value = button.value;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
});
