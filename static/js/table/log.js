// The log: entries in order, a reader's place kept, and never too many of them on the page.

import { byId, on, parse } from "./dom.js";
import { morph, tumbleNewDice } from "./morph.js";
import { request } from "./requests.js";
import { markRuns } from "./runs.js";

const MOST_ENTRIES = 120;
const [scroller, log, earlier, newer] = ["scroller", "log", "earlier", "newer"].map(byId);
const NEWER = newer.textContent;
let following = true;
// While the page holds a stretch of the log that stops short of its end. See arrival.js.
let detour = null;

export const numberOf = (entry) => Number(entry.id.replace("entry-", ""));
export const entriesShown = () => [...log.querySelectorAll(":scope > article")];
export const isFollowing = () => following;
export const setDetour = (next) => (detour = next);

// Returns what is new, in words: [{ says, hasDice }].
export function changeLog(entries, { whole, hasEarlier }) {
  if (whole) {
    detour = null;
    replaceLog(entries, hasEarlier);
    follow();
    return [];
  }
  if (!entries.length) return [];
  const news = keepingPlace(() => entries.map(place).filter(Boolean));
  if (following) trim();
  else if (news.length) newer.hidden = false;
  return news;
}

export function replaceLog(entries, hasEarlier) {
  log.replaceChildren(...entries);
  htmx.process(log);
  earlier.hidden = !hasEarlier;
}

export function place(entry) {
  const shown = byId(entry.id);
  const news = { says: entry.dataset.says, hasDice: countDice(entry) > countDice(shown) };
  if (detour?.holds(entry.cloneNode(true)) && !shown) return news;
  if (shown) {
    const before = shown.dataset.says;
    const struck = struckIn(entry).slice(struckIn(shown).length);
    // A roll's next step is told as who it is about and what is new, not all over again.
    const [about, ...rest] = news.says.split(" · ");
    const told = [about, ...rest.filter((part) => !before.split(" · ").includes(part))].join(" · ");
    morph(shown, entry);
    if (struck.length) return { ...news, says: `Undone: ${struck.join(", ")}. ${told}` };
    return news.says === before ? null : { ...news, says: told };
  }
  const next = entriesShown().find((other) => numberOf(other) > numberOf(entry));
  if (next && next === entriesShown()[0] && !earlier.hidden) return null;
  log.insertBefore(entry, next ?? null);
  htmx.process(entry);
  tumbleNewDice(entry);
  return news;
}

const struckIn = (entry) => [...entry.querySelectorAll(".why s")].map((step) => step.textContent);
const countDice = (entry) => entry?.querySelectorAll("[data-face]").length ?? 0;

function trim() {
  while (log.children.length > MOST_ENTRIES) {
    log.firstElementChild.remove();
    earlier.hidden = false;
  }
  follow();
}

function keepingPlace(change) {
  const isInSight = (entry) => entry.getBoundingClientRect().bottom > scroller.getBoundingClientRect().top;
  const anchor = following ? null : [...log.children].find(isInSight);
  const before = anchor?.getBoundingClientRect().top;
  const result = change();
  markRuns();
  if (anchor) scroller.scrollTop += anchor.getBoundingClientRect().top - before;
  return result;
}

export function stopAt(line) {
  scroller.scrollTop += line.getBoundingClientRect().top - scroller.getBoundingClientRect().top - scroller.clientHeight / 5;
  lastTop = scroller.scrollTop;
  following = newer.hidden = !detour && leftBelow() < 24;
  if (!following) newer.textContent = "Jump to the latest ↓";
}

const leftBelow = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;

export function follow() {
  if (detour) return detour.toLatest();
  following = true;
  newer.hidden = true;
  newer.textContent = NEWER;
  scroller.scrollTop = lastTop = scroller.scrollHeight - scroller.clientHeight;
}

let fetching = false;
async function showEarlier() {
  if (fetching || earlier.hidden) return;
  fetching = true;
  try {
    const [first] = entriesShown();
    const { status, text } = await request(`log?before=${numberOf(first)}`);
    if (status !== 200) return;
    const [page] = parse(text);
    if (first !== entriesShown()[0]) return;
    following = false;
    keepingPlace(() => {
      log.prepend(...page.children);
      earlier.hidden = !("earlier" in page.dataset);
    });
    htmx.process(log);
  } finally {
    fetching = false;
  }
}

// Only scrolling up lets go of the end: the dock growing under the log must not.
let lastTop = 0;
scroller.addEventListener("scroll", () => {
  if (!scroller.clientHeight) return;
  if (detour && leftBelow() < 600) detour.readOn();
  if (!detour && leftBelow() < 24) {
    following = newer.hidden = true;
  } else if (scroller.scrollTop < lastTop - 1) {
    following = false;
    if (scroller.scrollTop < 200) showEarlier();
  }
  lastTop = scroller.scrollTop;
});
const resizes = new ResizeObserver(() => following && follow());
resizes.observe(scroller);
resizes.observe(log);
earlier.addEventListener("click", showEarlier);
newer.addEventListener("click", follow);
on("acted", ({ source }) => log.contains(source) || follow());
