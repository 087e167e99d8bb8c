// Picks the layout that suits the window, among those that Rust made, and scales the page to it.

/** @import { WindowShape } from "data.js" */

/** At this many pixels a unit, the smallest text has 12. */
const LEAST_UNIT = 0.8;
/** What JupyterLab's own bars take from its window, in pixels. */
const NOTEBOOK_BARS = 130;

/** A notebook's frame takes any height that it is given, so it is the notebook's window that counts. */
function roomInView() {
  const isInNotebook = document.documentElement.classList.contains("fitted");
  return { width: innerWidth, height: isInNotebook ? parent.innerHeight - NOTEBOOK_BARS : innerHeight };
}

/** @param {WindowShape} shape */
function unitFor({ extent, mayScroll }) {
  const { width, height } = roomInView();
  return Math.min(width / extent.width, Math.max(height / extent.height, mayScroll ? LEAST_UNIT : 0));
}

/**
 * Of the legible shapes, the one that covers most of the window. If none is legible, the one that comes nearest.
 * @param {WindowShape[]} shapes
 */
export function fitWindow(shapes) {
  const merits = shapes.map((shape) => {
    const unit = unitFor(shape);
    const covered = shape.extent.width * unit * Math.min(shape.extent.height * unit, roomInView().height);
    return unit < LEAST_UNIT ? unit : covered;
  });
  const best = merits.indexOf(Math.max(...merits));
  const { style, classList } = document.documentElement;
  style.setProperty("--unit", `${unitFor(shapes[best])}px`);
  style.setProperty("--margin", `${shapes[best].margin}`);
  classList.toggle("scrolls", shapes[best].mayScroll);
  return best;
}
