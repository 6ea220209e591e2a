// Brings an element up to date without disturbing typing, focus or a half-filled form.

const touched = new WeakSet();
document.addEventListener("input", ({ target }) => target.form && touched.add(target.form));
document.addEventListener("reset", ({ target }) => touched.delete(target));

export const isTouched = (form) => touched.has(form);

const isToggle = (input) => ["checkbox", "radio", "hidden"].includes(input.type);

// `drafted` HTML was drawn from the form's own choices, so only its typing can be newer.
export function morph(element, fresh, { drafted = false } = {}) {
  const hadFocus = element.contains(document.activeElement);
  const facesBefore = facesIn(element);
  const calls = callsIn(element);
  const called = callsIn(fresh);
  const chosen = drafted ? [] : choicesIn(element);
  Idiomorph.morph(element, fresh, {
    callbacks: {
      beforeNodeMorphed(old, next) {
        if (old.id !== next.id || !old.matches) return true;
        // What was fetched into a panel is no part of the panel's own drawing.
        if (old.matches("[data-fetched]")) return old === element;
        return drafted || !(old.matches("form[data-draft]") && touched.has(old));
      },
      beforeNodeRemoved: (node) => !node.matches?.(".refusal"),
      beforeAttributeUpdated(name, node) {
        if (name === "style" || (name === "open" && node.matches("details"))) return false;
        if (!touched.has(node.form)) return true;
        if (name === "value") return !node.matches("input, textarea") || isToggle(node);
        return drafted || !["checked", "selected"].includes(name);
      },
    },
  });
  // Options are morphed by place, so the one that stayed selected may now be another.
  for (const [list, value] of chosen) list.value = value;
  carryCalls(element, calls, called);
  htmx.process(element);
  tumbleNewDice(element, facesBefore);
  if (hadFocus && !element.contains(document.activeElement)) focusWithin(element);
}

const calledBoxes = (element) => [...element.querySelectorAll("[data-called]")];
const callsIn = (element) => new Map(calledBoxes(element).map((box) => [box.form.id, box.dataset.called]));

// The words of the GM's call go into a roll that is half built too, but never over its player's own.
function carryCalls(element, before, now) {
  for (const box of calledBoxes(element)) {
    const [old, words] = [before.get(box.form.id), now.get(box.form.id)];
    if (words === undefined || words === old) continue;
    const typed = box.value;
    box.defaultValue = box.dataset.called = words;
    box.value = !typed || typed === old ? words : typed;
  }
}

function choicesIn(element) {
  const lists = [...element.querySelectorAll("select")].filter((list) => touched.has(list.form));
  return lists.map((list) => [list, list.value]);
}

export function focusWithin(element) {
  const target = element.querySelector("[data-focus]") ?? element.closest("[tabindex], dialog");
  target?.focus({ preventScroll: true });
}

const diceIn = (element) => [...element.querySelectorAll("[data-face]")];
const facesIn = (element) => new Map(diceIn(element).map((die) => [die, die.dataset.face]));

export function tumbleNewDice(element, before = new Map()) {
  for (const holder of diceIn(element)) {
    if (before.get(holder) !== holder.dataset.face) (holder.querySelector(".die") ?? holder).classList.add("tumbling");
  }
}

// A die that is shown again, on changing tabs, would tumble again.
document.addEventListener("animationend", ({ target }) => target.classList.remove("tumbling"));
