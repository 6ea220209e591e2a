// A double click on a plain form sends it once.

const PAUSE_MS = 1500;
const sentAt = new WeakMap();

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  if (event.timeStamp - (sentAt.get(form) ?? -Infinity) < PAUSE_MS) event.preventDefault();
  else sentAt.set(form, event.timeStamp);
});
