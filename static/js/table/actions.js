// What every POST needs: a one-time key going out, and the update or the refusal coming back.

import { csrfToken, emit, randomToken } from "./dom.js";
import { clearRefusals, refuse } from "./refusals.js";
import { receive, revision } from "./updates.js";

const UNSURE = "That didn't get an answer from the table. Try again: it will count only once.";
const SENTENCES = {
  403: "This page has gone stale. Reload it and try again.",
  404: "You no longer have a seat at this table.",
  413: "That is too large to send.",
};

Object.assign(htmx.config, { timeout: 15_000, responseHandling: [{ code: ".*", swap: false }] });

// An action that got no answer keeps its key, so that sending it again acts once.
const unanswered = new Map();
const inFlight = new WeakSet();

// A double click's second half would otherwise land on whatever the first half brought up.
document.addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || !event.target.closest("button, [role=button]")?.closest("[hx-post]")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

document.addEventListener("htmx:confirm", (event) => {
  // A button that was morphed into another kind keeps its old listener.
  const source = event.detail.elt;
  if (inFlight.has(source) || !source.matches("[hx-post], [data-action]")) event.preventDefault();
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.signature = `${detail.path}?${new URLSearchParams(detail.formData)}`;
  if (!unanswered.has(detail.signature)) unanswered.set(detail.signature, randomToken());
  detail.parameters.key = unanswered.get(detail.signature);
  detail.parameters.revision = revision;
  detail.headers["X-CSRFToken"] = csrfToken();
});

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, elt, requestConfig } }) => {
  // A "do it anyway" button stands for the control that was refused.
  const source = elt.standsFor ?? elt;
  const pressed = requestConfig.triggeringEvent?.submitter ?? elt;
  inFlight.add(elt);
  pressed.classList.add("busy");
  emit("sending", { pressed });
  clearRefusals();
  // Listening to the request itself, because the socket's update may remove the button first.
  xhr.addEventListener("loadend", () => {
    inFlight.delete(elt);
    pressed.classList.remove("busy");
    if (xhr.status > 0 && xhr.status < 500) unanswered.delete(requestConfig.signature);
    if (xhr.status === 200) {
      receive(xhr.responseText);
      return emit("acted", { source, pressed });
    }
    const refusal = receive(xhr.responseText).find((part) => part.matches(".refusal"));
    refuse(source, refusal ?? SENTENCES[xhr.status] ?? UNSURE, requestConfig);
    emit("refused", { source });
  });
});
