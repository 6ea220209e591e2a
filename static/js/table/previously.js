// "Previously" makes way once the next session starts, or anything else is played.

const card = document.getElementById("previously");
const log = document.getElementById("log");
const latest = () => [...log.querySelectorAll(".entry:not(.notice)")].at(-1)?.id;
const leftOffAt = latest();

new MutationObserver((_, observer) => {
  if (latest() === leftOffAt) return;
  card.remove();
  observer.disconnect();
}).observe(log, { childList: true });
