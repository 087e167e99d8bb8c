// Puts the panes in the rows and columns that Rust laid out for this window.

/** @import { Cell } from "data.js" */
import { lesson } from "player/graph.js";
import { element } from "shared/page.js";
import { fitWindow } from "shared/window.js";

/** Which of the lesson's layouts is in use. */
export let layoutNumber = -1;

/**
 * @param {Cell} cell
 * @returns {HTMLElement}
 */
function boxFor({ extent, pane, isRow, parts }) {
  const box = pane ? element(`${pane}-box`) : document.createElement("div");
  if (!pane) box.className = isRow ? "row" : "column";
  box.append(...parts.map(boxFor));
  box.style.setProperty("--width", `${extent.width}`);
  box.style.setProperty("--height", `${extent.height}`);
  return box;
}

/** Returns whether the layout has changed. */
export function layOut() {
  const before = layoutNumber;
  layoutNumber = fitWindow(lesson.layouts.map(({ window }) => window));
  if (layoutNumber === before) return false;
  const { cells, captionSize } = lesson.layouts[layoutNumber];
  const oldBoxes = document.querySelectorAll("#page > :is(.row, .column)");
  const [first, rest] = cells.map(boxFor);
  oldBoxes.forEach((box) => box.remove());
  element("console").before(first);
  element("console").after(rest);
  element("page").style.setProperty("--caption-size", `${captionSize}`);
  return true;
}
