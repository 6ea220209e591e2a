// Puts a drawing on the TV, and makes it fit: nobody is there to scroll.

const PICTURE_MS = 20_000;
const SMALLEST = 0.6;

const overflows = (part) => part.scrollHeight > part.clientHeight + 1;

// Older lines of the story give way first, and only then does the type shrink.
function fit(part) {
  const told = [...part.querySelectorAll(".told")];
  for (const entry of told) entry.hidden = false;
  part.style.removeProperty("--fit");
  for (const entry of told) entry.hidden = !entry.matches(".newest") && overflows(part);
  for (let size = 0.95; size >= SMALLEST && overflows(part); size -= 0.05) part.style.setProperty("--fit", size);
}

// The party's height decides the others'.
const fitAll = () => [...document.querySelectorAll("[data-fit]")].reverse().forEach(fit);

// A picture fills the screen once, when it is new, and gives way to the next roll.
let newest = 0;
let showing, timer;

function showPicture({ isFirst = false } = {}) {
  const figure = document.querySelector(".shown");
  const entry = Number(figure?.id.replace("picture-", ""));
  if (entry > newest) {
    newest = entry;
    showing = !isFirst || Date.now() - figure.dataset.at * 1000 < PICTURE_MS ? entry : undefined;
    clearTimeout(timer);
    timer = setTimeout(() => {
      showing = undefined;
      showPicture();
    }, PICTURE_MS);
  }
  if (figure) figure.hidden = entry !== showing;
}

const openDice = () => [...document.querySelectorAll(".turn [data-face]")];
const faces = () => openDice().map((die) => die.dataset.face).join();

export function draw(html) {
  const before = faces();
  Idiomorph.morph(document.getElementById("screen"), html.trim());
  if (faces() !== before) for (const die of openDice()) die.classList.add("tumbling");
  fitAll();
  showPicture();
}

async function stayAwake() {
  // Only HTTPS and localhost may ask, and the browser lets go whenever the page is hidden.
  if (!document.hidden) await navigator.wakeLock?.request("screen").catch(() => {});
}

fitAll();
showPicture({ isFirst: true });
stayAwake();
addEventListener("resize", fitAll);
document.fonts.addEventListener("loadingdone", fitAll);
document.addEventListener("visibilitychange", stayAwake);
