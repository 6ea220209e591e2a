// Runs in a frame inside an earlier release's page, and reloads that page without losing a word.

const { edition, player } = frameElement.dataset;
const page = parent.document;
const CHECK_MS = 250;

// 1.0.0 keeps nothing across a reload, so its message goes where kept.js will look for it.
function keepMessage() {
  const { text, voice } = page.getElementById("composer")?.elements ?? {};
  if (!text?.value || "edition" in page.documentElement.dataset) return;
  // With no voice to be seen, the line was a whisper to someone who has left.
  const { value, text: label } = voice.selectedOptions[0] ?? { value: "to:0", text: "Your listener" };
  const message = { text: text.value, voice: { value, label, listener: label.replace("Whisper to ", "") } };
  localStorage.setItem(`tableside:${player}:${page.location.pathname}:message`, JSON.stringify(message));
}

const isInUse = () => page.querySelector("#dialog[open] form, .busy, .tray:not([hidden])");

function reload() {
  if (isInUse()) return setTimeout(reload, CHECK_MS);
  // Once only, or a page would go round and round between two servers that differ.
  if (sessionStorage.reloadedFor === edition) return;
  sessionStorage.reloadedFor = edition;
  keepMessage();
  page.addEventListener("input", keepMessage);
  parent.location.reload();
}

page.dispatchEvent(new CustomEvent("table:behind"));
reload();
