// Shows why nothing happened, beside the control that was used.

import { byId, on, parse } from "./dom.js";

export function clearRefusals() {
  for (const refusal of document.querySelectorAll(".refusal")) refusal.remove();
}

// `refusal` is the server's element, or a sentence.
export function refuse(source, refusal, request) {
  clearRefusals();
  if (typeof refusal === "string") {
    const sentence = refusal;
    [refusal] = parse('<div class="refusal" role="alert"><p></p></div>');
    refusal.firstChild.textContent = sentence;
  }
  const anyway = refusal.querySelector("[data-anyway]");
  if (anyway) offerAgain(anyway, source, request);
  const beside = source.isConnected && source.closest(".column .card");
  (document.querySelector("#dialog[open] #dialog-body") || beside || byId("notices")).append(refusal);
  htmx.process(refusal);
  refusal.scrollIntoView({ block: "nearest" });
  anyway?.focus();
}

function offerAgain(button, source, { path, formData }) {
  const values = { anyway: button.dataset.anyway };
  for (const name of formData.keys()) {
    if (!["key", "revision", "anyway"].includes(name)) values[name] = formData.getAll(name);
  }
  button.setAttribute("hx-post", path);
  button.setAttribute("hx-vals", JSON.stringify(values));
  button.standsFor = source;
}

// Its "do it anyway" would send what the form held before.
document.addEventListener("input", () => document.querySelector(".refusal [data-anyway]")?.remove());

on("unseated", () => {
  const [notice] = parse(
    '<div class="banner paused" role="alert"><p>You no longer have a seat here: you were removed or signed out, ' +
      'or the table was deleted. Your heroes are safe.</p><a class="button" href="/">Go to the home page</a></div>',
  );
  byId("dialog").close();
  byId("banners").replaceChildren(notice);
  for (const part of document.querySelectorAll("main, #bar nav")) part.inert = true;
});
