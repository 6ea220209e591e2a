// <button data-ask="url"> opens what the server sends in the page's one dialog.

import { showSettings } from "../settings.js";
import { byId, csrfToken, emit, on, parse } from "./dom.js";
import { morph } from "./morph.js";
import { clearRefusals, refuse } from "./refusals.js";

const dialog = byId("dialog");
const isLive = () => dialog.open && dialog.firstElementChild.matches("[data-live]");
let address;
// The live dialog, such as the GM's screen, to go back to when a form opened from it is done.
let cameFrom;

async function load(url, body) {
  const posting = body && { method: "POST", body, headers: { "X-CSRFToken": csrfToken() } };
  const response = await fetch(url, posting).catch(() => null);
  const [content] = response ? parse(await response.text()) : [];
  return response?.ok || content?.matches(".refusal") ? content : null;
}

export async function ask(url, source = document.body) {
  source.classList.add("busy");
  const content = await load(url, source.matches("form") ? new URLSearchParams(new FormData(source)) : undefined);
  source.classList.remove("busy");
  clearRefusals();
  if (content?.id !== "dialog-body") return refuse(source, content ?? "Can't reach the table. Try again.");
  cameFrom = isLive() ? address : undefined;
  address = url;
  // A tick marked data-carries, such as "keep it hidden", holds in the dialog that follows.
  for (const { name, checked } of dialog.querySelectorAll("[data-carries]")) {
    const next = content.querySelector(`[type=checkbox][name=${name}]`);
    if (next) next.checked = checked;
  }
  dialog.replaceChildren(content);
  htmx.process(dialog);
  showSettings(dialog);
  if (!dialog.open) dialog.showModal();
  // On a phone, focusing a field would put the keyboard over the form before it is read.
  const firstField = matchMedia("(pointer: fine)").matches && dialog.querySelector("form :is([type=text], textarea)");
  (dialog.querySelector("[autofocus]") || firstField || byId("dialog-heading")).focus();
  emit("redrawn", { panel: dialog });
}

document.addEventListener("click", ({ target }) => {
  const asker = target.closest("[data-ask]:not(form)");
  if (asker) ask(asker.dataset.ask, asker);
  else if (target.closest("[data-close]")) dialog.close();
});

dialog.addEventListener("submit", (event) => {
  if (!event.target.dataset.ask) return;
  event.preventDefault();
  ask(event.target.dataset.ask, event.target);
});

// A stray tap outside closes a menu, but never a form that someone may have typed in.
dialog.addEventListener("pointerdown", ({ target }) => {
  if (target === dialog && !dialog.querySelector("form")) dialog.close();
});
// Escape, or a phone's Back, asks once before it throws writing away.
dialog.addEventListener("cancel", (event) => {
  const written = [...dialog.querySelectorAll("textarea")].find((box) => box.value !== box.defaultValue);
  if (!written || !event.cancelable || dialog.querySelector(".unsaved")) return;
  event.preventDefault();
  refuse(written, "What you wrote isn't saved yet. Close this again to throw it away.");
  dialog.querySelector(".refusal").classList.add("unsaved");
});
dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());

const sentFrom = new WeakMap();
on("sending", ({ pressed }) => sentFrom.set(pressed, pressed.closest("#dialog-body")));

on("acted", ({ source, pressed }) => {
  // A late answer mustn't close a dialog that was opened meanwhile.
  if (!sentFrom.get(pressed)?.isConnected) return;
  if (isLive() && !pressed.matches("[data-closes]")) return;
  if (cameFrom && !isLive()) ask(cameFrom);
  else dialog.close();
});

let refreshing;
on("updated", () => {
  if (!isLive()) return;
  clearTimeout(refreshing);
  refreshing = setTimeout(async () => {
    const url = address;
    const content = await load(url);
    if (!content || url !== address || !isLive()) return;
    if (content.id !== "dialog-body") return dialog.close();
    morph(dialog.firstElementChild, content);
    emit("redrawn", { panel: dialog });
  }, 60);
});
