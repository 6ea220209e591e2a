// Keeps the message box above an on-screen keyboard, which on iOS covers the page instead of shrinking it.

let fullHeight = visualViewport.height;
let width = innerWidth;

visualViewport.addEventListener("resize", () => {
  if (visualViewport.scale > 1.01) return;
  if (innerWidth !== width) [width, fullHeight] = [innerWidth, 0];
  fullHeight = Math.max(fullHeight, visualViewport.height);
  document.body.classList.toggle("keyboard-up", visualViewport.height < fullHeight - 120);
  document.body.style.setProperty("--visible-height", `${visualViewport.height}px`);
  scrollTo(0, 0);
});
