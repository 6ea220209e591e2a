// A picture over the whole page. It zooms by tap, pinch, wheel, buttons and keys, and pans by scrolling.

import { parse } from "../table/dom.js";
import { styled } from "./styles.js";

const MOST_ZOOM = 8;
const STEP = 1.5;
const MARKUP = `<dialog class="viewer" aria-label="Enlarged">
  <p class="row">
    <button data-by="${1 / STEP}" aria-label="Zoom out">−</button>
    <button data-by="${STEP}" aria-label="Zoom in">+</button>
    <button autofocus>Close</button>
  </p>
  <div tabindex="0" role="group" aria-label="Scroll to look around"><img draggable="false"></div>
  <p class="told"></p>
</dialog>`;

export async function enlarge(link) {
  await styled;
  if (document.querySelector(".viewer")) return;
  const [viewer] = parse(MARKUP);
  const [buttons, pane, caption] = viewer.children;
  const [image, small] = [pane.firstChild, link.querySelector("img")];
  caption.textContent = image.alt = small.alt;
  // The small one is at hand, and stands in until the large one has come.
  image.src = small.src;
  Object.assign(new Image(), { onload: () => (image.src = link.href) }).src = link.href;
  document.body.append(viewer);
  viewer.showModal();

  const lens = new Lens(pane, image, small.getAttribute("width") / small.getAttribute("height"));
  const watcher = new ResizeObserver(() => lens.zoomBy(1));
  watcher.observe(viewer);
  buttons.onclick = ({ target }) => {
    if (target.matches("button")) target.dataset.by ? lens.zoomBy(Number(target.dataset.by)) : viewer.close();
  };
  viewer.onkeydown = (event) => {
    event.stopPropagation(); // the table's shortcuts are for the table
    const by = { "+": STEP, "=": STEP, "-": 1 / STEP }[event.key];
    if (by && !event.ctrlKey && !event.metaKey) lens.zoomBy(by);
  };
  pane.onclick = (event) => {
    if (lens.travelled > 8) return;
    if (event.target === image) lens.zoomBy(lens.zoom > 1 ? 0 : STEP ** 2, event);
    else viewer.close();
  };
  viewer.onclose = () => {
    watcher.disconnect();
    viewer.remove();
  };
}

class Lens {
  constructor(pane, image, ratio) {
    Object.assign(this, { pane, image, ratio, zoom: 1, travelled: 0, fingers: new Map() });
    image.style.aspectRatio = ratio;
    this.zoomBy(1);
    pane.onwheel = (event) => {
      event.preventDefault();
      this.zoomBy(event.deltaY < 0 ? 1.1 : 1 / 1.1, event);
    };
    pane.onpointerdown = (event) => {
      if (!this.fingers.size) this.travelled = 0;
      this.fingers.set(event.pointerId, event);
    };
    pane.onpointermove = (event) => this.drag(event);
    pane.onpointerup = pane.onpointercancel = pane.onpointerleave = ({ pointerId }) => this.fingers.delete(pointerId);
  }

  // The point under the finger, or else in the middle, stays where it is.
  zoomBy(factor, point) {
    const { pane, image } = this;
    const [frame, before] = [pane.getBoundingClientRect(), image.getBoundingClientRect()];
    const { clientX: x = frame.x + frame.width / 2, clientY: y = frame.y + frame.height / 2 } = point ?? {};
    this.zoom = Math.min(MOST_ZOOM, Math.max(1, this.zoom * factor));
    image.style.width = `${Math.floor(Math.min(frame.width, frame.height * this.ratio) * this.zoom)}px`;
    pane.classList.toggle("zoomed", this.zoom > 1);
    const after = image.getBoundingClientRect();
    const grown = after.width / (before.width || after.width);
    pane.scrollBy(after.x + (x - before.x) * grown - x, after.y + (y - before.y) * grown - y);
  }

  drag(now) {
    const before = this.fingers.get(now.pointerId);
    if (!before) return;
    const other = [...this.fingers.values()].find((finger) => finger !== before);
    this.fingers.set(now.pointerId, now);
    this.travelled += between(before, now);
    if (other) this.zoomBy(between(now, other) / (between(before, other) || 1), other);
    else this.pane.scrollBy(before.clientX - now.clientX, before.clientY - now.clientY);
  }
}

const between = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
