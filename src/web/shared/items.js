// Draws the items that Rust made, and flies those with keys along Rust's path.

/** @import { Extent, Item, Shapes } from "data.js" */
import { escaped, fill, reducedMotion, shared } from "shared/page.js";

/** A block may rise this far above the top of its pane. */
const HEADROOM = 10;
/** A refused flight turns back so many poses before it would land. */
const POSES_NOT_FLOWN = 5;

/** The element of each keyed item, for each SVG. @type {WeakMap<Element, Map<number, Element>>} */
const keyedElements = new WeakMap();

/**
 * Each item becomes one child of the SVG, in order.
 * @param {Element} svg
 * @param {{extent: Extent, shapes: Shapes}} pane
 * @param {Item[]} items
 */
export function drawItems(svg, { extent, shapes }, items) {
  svg.setAttribute("viewBox", `0 0 ${extent.width} ${extent.height}`);
  svg.innerHTML = items
    .map(({ shape, x, y, values }) => fill(shapes[shape], { ...values, x, y }, escaped))
    .join("");
  const elements = new Map();
  items.forEach(({ key }, index) => key && elements.set(key.id, svg.children[index]));
  keyedElements.set(svg, elements);
}

/**
 * Each keyed item that was somewhere else before: its element, and both places.
 * @param {Element} svg
 * @param {Item[]} before
 * @param {Item[]} after
 */
export function movedItems(svg, before, after) {
  const starts = new Map(before.map((item) => [item.key?.id, item]));
  return after.flatMap((end) => {
    const start = starts.get(end.key?.id);
    const drawn = end.key && keyedElements.get(svg)?.get(end.key.id);
    const hasMoved = start && (start.x !== end.x || start.y !== end.y);
    return end.key && drawn && hasMoved ? [{ drawn, start, end, cruise: end.key.cruise }] : [];
  });
}

/** @param {{x: number, y: number}} place */
export function translation({ x, y }) {
  return `translate(${x}px,${y}px)`;
}

/**
 * Flies each keyed item that has changed sides to its new place. Several fly as one block.
 * @param {Element} svg
 * @param {Item[]} before
 * @param {Item[]} after
 * @param {number} seconds
 * @param {boolean} [turnsBack] Whether it returns to where it was, just before landing.
 */
export function fly(svg, before, after, seconds, turnsBack = false) {
  if (reducedMotion.matches) return;
  const flights = movedItems(svg, before, after).filter(({ start, end }) => start.x !== end.x);
  const heights = flights.map(({ start }) => start.y);
  const [lowest, highest] = [Math.max(...heights), Math.min(...heights)];
  for (const { drawn, start, end, cruise } of flights) {
    // A tall block cannot clear the pegs without leaving the page, so it flies lower.
    const height = Math.max(cruise, lowest - highest - HEADROOM) - (lowest - start.y);
    const frames = shared.flight.map(({ across, leaving, landing }) => {
      const x = start.x + (end.x - start.x) * across;
      const y = height + (start.y - height) * leaving + (end.y - height) * landing;
      return { transform: translation({ x, y }) };
    });
    const duration = seconds * 1000;
    svg.append(drawn);
    if (turnsBack)
      drawn.animate(frames.slice(0, -POSES_NOT_FLOWN), { duration, iterations: 2, direction: "alternate" });
    else drawn.animate(frames, { duration });
  }
}
