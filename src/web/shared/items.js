// Draws the items that Rust made, and flies those with keys along Rust's path.

/** @import { Extent, Item, Shapes } from "data.js" */
import { escaped, fill, reducedMotion, shared } from "shared/page.js";

/** A block may rise this far above the top of its pane. */
const HEADROOM = 10;
/** A refused flight turns back so many poses before it would land. */
const POSES_NOT_FLOWN = 3;

/** What each SVG shows. @type {WeakMap<Element, {markup: string, node: Element, key?: number}[]>} */
const drawings = new WeakMap();
/** Elements that have left their place in the order, to fly over the others. @type {WeakSet<Element>} */
const flown = new WeakSet();

/** @param {string[]} markups */
function parse(markups) {
  const holder = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  holder.innerHTML = markups.join("");
  return [...holder.children];
}

/**
 * Each item becomes one child of the SVG, in order. Unchanged ones stay, which saves laying them out.
 * @param {Element} svg
 * @param {{extent: Extent, shapes: Shapes}} pane
 * @param {Item[]} items
 */
export function drawItems(svg, { extent, shapes }, items) {
  const viewBox = `0 0 ${extent.width} ${extent.height}`;
  if (svg.getAttribute("viewBox") !== viewBox) svg.setAttribute("viewBox", viewBox);
  const before = drawings.get(svg) ?? [];
  const markups = items.map(({ shape, x, y, values }) => fill(shapes[shape], { ...values, x, y }, escaped));
  const stays = (/** @type {number} */ index) =>
    before[index]?.markup === markups[index] && !flown.has(before[index].node);

  before.forEach(({ node }, index) => stays(index) || node.remove());
  const fresh = parse(markups.filter((_, index) => !stays(index))).values();
  /** @type {Element | undefined} */
  let previous;
  const drawing = markups.map((markup, index) => {
    const node = stays(index) ? before[index].node : /** @type {Element} */ (fresh.next().value);
    if (!stays(index)) svg.insertBefore(node, previous ? previous.nextSibling : svg.firstChild);
    previous = node;
    return { markup, node, key: items[index].key?.id };
  });
  drawings.set(svg, drawing);
}

/**
 * Each keyed item that was somewhere else before: its element, and both places.
 * @param {Element} svg
 * @param {Item[]} before
 * @param {Item[]} after
 */
export function movedItems(svg, before, after) {
  const starts = new Map(before.map((item) => [item.key?.id, item]));
  const nodes = new Map(drawings.get(svg)?.map(({ key, node }) => [key, node]));
  return after.flatMap((end) => {
    const start = starts.get(end.key?.id);
    const drawn = nodes.get(end.key?.id);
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
    flown.add(drawn);
    svg.append(drawn);
    if (turnsBack)
      drawn.animate(frames.slice(0, -POSES_NOT_FLOWN), { duration, iterations: 2, direction: "alternate" });
    else drawn.animate(frames, { duration });
  }
}
