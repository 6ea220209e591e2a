// The message box. It empties at once, and gets its text back if the message is refused.

import { byId, on } from "./dom.js";

const form = byId("composer");
const box = form?.elements.text;
const waiting = [];
// Held here, so that a whisper never turns public because its listener left the list.
let whisperingTo = null;

function sendNext() {
  htmx.ajax("POST", form.dataset.action, { source: form, values: waiting[0] }).catch(() => {});
}

form?.addEventListener("keydown", (event) => {
  // Safari ends composition before the Enter that confirms a candidate, and marks it 229.
  const composing = event.isComposing || event.keyCode === 229;
  if (event.target !== box || event.key !== "Enter" || event.shiftKey || composing) return;
  event.preventDefault();
  if (!box.value.trim()) return;
  waiting.push({ text: box.value, voice: whisperingTo ?? form.elements.voice.value });
  box.value = "";
  if (waiting.length === 1) sendNext();
});

form?.addEventListener("change", ({ target }) => {
  if (target.name !== "voice") return;
  whisperingTo = target.value.startsWith("to:") ? target.value : null;
  form.classList.toggle("whispering", whisperingTo !== null);
});

on("acted", ({ source }) => {
  if (source !== form) return;
  waiting.shift();
  if (waiting.length) sendNext();
});

on("refused", ({ source }) => {
  if (source !== form) return;
  // A whisper comes back as a whisper, though the voice was changed meanwhile.
  const whisper = waiting.find(({ voice }) => voice.startsWith("to:"));
  if (whisper) {
    form.elements.voice.value = whisperingTo = whisper.voice;
    form.classList.add("whispering");
  }
  box.value = [...waiting.splice(0).map(({ text }) => text), box.value].filter(Boolean).join("\n");
  if (whisperingTo && form.elements.voice.value !== whisperingTo) form.elements.voice.value = "";
});
