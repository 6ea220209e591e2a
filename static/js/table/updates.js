// Applies the server's updates in order. The revision is all that the page remembers.

import { byId, emit, parse } from "./dom.js";
import { changeLog } from "./log.js";
import { morph } from "./morph.js";
import { redrawVoices } from "./voice.js";

export let revision = Number(document.body.dataset.revision);

// Returns the parts that aren't updates, such as a refusal.
export function receive(html) {
  return parse(html).filter((part) => {
    if ("to" in part.dataset) apply(part);
    else if ("present" in part.dataset) emit("presence", part.dataset.present.split(" "));
    else return true;
  });
}

function apply(update) {
  const [from, to] = [Number(update.dataset.from), Number(update.dataset.to)];
  const whole = "whole" in update.dataset;
  if (!whole && to <= revision) return;
  if (!whole && from > revision) return emit("behind");

  // A whole page can arrive twice, by socket and in a reply, with newer updates in between.
  if (to < revision) queueMicrotask(() => emit("behind"));
  revision = document.body.dataset.revision = to;
  const parts = [...update.children];
  const entries = parts.filter((part) => part.matches("article"));
  const news = changeLog(entries, { whole, hasEarlier: "earlier" in update.dataset });
  const panels = [];
  for (const part of parts) {
    const panel = !entries.includes(part) && byId(part.id);
    if (!panel) continue;
    if (panel.id === "voice") redrawVoices(part);
    else morph(panel, part);
    panels.push(panel);
  }
  emit("updated", { news, panels });
}
