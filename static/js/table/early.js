// On a slow line the page is drawn before its modules come. What is done meanwhile is held, and
// done again once they are listening. This is no module, so that it runs first.
{
  const loading = new AbortController();
  const listen = (type, listener) => addEventListener(type, listener, { capture: true, signal: loading.signal });
  // In order, and once for each control, however impatient the taps.
  const held = new Map();
  let hasFailed = false;

  // On a first visit the fonts would take a third of the line from the modules.
  const [self] = performance.getEntriesByName(document.currentScript.src);
  document.documentElement.classList.toggle("fonts-wait", self?.transferSize > 0);

  const hold = (control, ...events) => {
    held.delete(control);
    held.set(control, events);
  };

  const holdPress = (event, control) => {
    event.preventDefault();
    event.stopPropagation();
    control.classList.add("busy");
    const { type, key } = event;
    hold(control, new event.constructor(type, { key, bubbles: true, cancelable: true }));
  };

  listen("click", (event) => {
    const button = event.target.closest("button, [role=button]");
    if (button) holdPress(event, button);
  });
  listen("submit", (event) => holdPress(event, event.target));
  listen("keydown", (event) => {
    const isLine = event.target.matches("#composer textarea") && event.target.value.trim();
    const isComposing = event.isComposing || event.keyCode === 229;
    if (isLine && event.key === "Enter" && !event.shiftKey && !isComposing) holdPress(event, event.target);
  });
  listen("input", ({ target }) => hold(target, ...["input", "change"].map((type) => new Event(type, { bubbles: true }))));
  listen("error", ({ target }) => (hasFailed ||= target instanceof HTMLScriptElement));

  const release = () => {
    document.documentElement.classList.remove("fonts-wait");
    if (hasFailed) {
      document.getElementById("connection").textContent = "Part of this page didn't arrive. Reload it to play.";
      return;
    }
    loading.abort();
    for (const [control, events] of held) {
      control.classList.remove("busy");
      for (const event of events) control.dispatchEvent(event);
    }
  };
  // After htmx, which starts on the same event.
  addEventListener("DOMContentLoaded", () => setTimeout(release));
}
