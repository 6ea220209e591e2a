// The GM's left column holds the desk, a hero's sheet, or both, and then shows one side at a time.

import { keep, recall } from "../kept.js";
import { byId, on } from "./dom.js";
import { show } from "./tabs.js";

const page = document.body.dataset;
const switches = [...byId("sides").children];
const has = (selector) => Boolean(document.querySelector(selector));

function turnTo(side) {
  page.side = side;
  for (const each of switches) each.setAttribute("aria-pressed", each.dataset.side === side);
}

function arrangement() {
  const hasPrep = has("#prep :is(.prep-list, .thing)");
  if (has("#sheet .sheet")) return hasPrep ? "beside" : "";
  return hasPrep || (has("#prep") && has("#party .member")) ? "alone" : "";
}

export function arrange() {
  const [before, now] = [page.desk, arrangement()];
  if (now === before) return;
  page.desk = now;
  if (now === "alone") turnTo("desk");
  // Finishing someone else's roll is no reason to leave the desk.
  else if (before === "alone" && has("#sheet .own")) turnTo("hero");
  if (["desk", "hero"].includes(page.tab)) show(now ? page.side : "hero");
}

on("shown", (tab) => {
  const isAbsent = { desk: !page.desk, hero: page.desk === "alone" }[tab];
  if (isAbsent) return show(tab === "desk" ? "hero" : "desk");
  if (isAbsent === undefined) return;
  turnTo(tab);
  keep("side", { tab });
});
on("updated", arrange);

for (const each of switches) each.addEventListener("click", () => show(each.dataset.side));
turnTo(recall("side")?.tab ?? "hero");
arrange();
