// Items that stand for calls can be pointed at, clicked, and reached by keyboard.

/** @import { Moment, Target } from "player/types.js" */
import { element } from "shared/page.js";
import { atStep } from "player/graph.js";
import { drawnPanes } from "player/panes.js";
import { player, redraw, seek, shareOf } from "player/player.js";

/** @type {(band: HTMLElement, first?: Moment, last?: Moment) => void} */
export const markStretch = (band, first, last) => {
  band.hidden = !first;
  if (first && last) band.style.inset = `0 ${100 - 100 * shareOf(last)}% 0 ${100 * shareOf(first)}%`;
};

/**
 * Marks the disks that a call moves, and its stretch of the timeline.
 * @param {Target} [target]
 */
function point(target) {
  markStretch(element("pointed"), target && atStep(target.firstStep), target && atStep(target.lastStep));
  for (const disk of document.querySelectorAll("[data-disk]")) {
    const isMoved = Number.isInteger(target?.call.effect[Number(disk.getAttribute("data-disk")) - 1]);
    disk.classList.toggle("dimmed", target !== undefined && !isMoved);
  }
}

/**
 * Shows another part of the tree, without moving in time.
 * @param {Target} [target]
 */
function explore(target) {
  if (!target) return;
  player.explored = target.firstStep;
  redraw();
}

/**
 * @param {SVGElement} card
 * @param {Target} target
 * @param {Record<string, () => void>} keys
 */
function makeButton(card, target, keys) {
  const words = [...card.querySelectorAll("text")].map((text) => text.textContent).join(" ");
  card.role = "button";
  card.ariaLabel = target.state ? `${words}, ${target.state}` : words;
  card.onpointerenter = card.onfocus = () => point(target);
  card.onpointerleave = card.onblur = () => point();
  card.onclick = keys.Enter;
  card.onkeydown = (event) => {
    if (!(event.key in keys)) return;
    event.preventDefault();
    keys[event.key]();
  };
}

/**
 * A shape's class says what it is for: "call" goes there, "fold" looks inside, and "zoomed" further up.
 * @param {(typeof drawnPanes)[number]} pane
 */
function bindCalls({ svg, items }) {
  const drawn = items.flatMap(({ target }, index) =>
    target ? [{ target, shape: /** @type {SVGElement} */ (svg.children[index]) }] : [],
  );
  const ofClass = (/** @type {string} */ selector) => drawn.filter(({ shape }) => shape.matches(selector));
  for (const { shape, target } of ofClass(".fold, .zoomed")) shape.onclick = () => explore(target);

  const cards = ofClass(".call");
  const lookUp = () => explore(ofClass(".zoomed")[0]?.target);
  cards.forEach(({ shape, target }, index) => {
    const focus = (/** @type {number} */ offset) => () =>
      cards.at((index + offset) % cards.length)?.shape.focus();
    const goThere = () => seek(atStep(target.firstStep));
    const open = () => target.opens && explore(target);
    // The space bar is not among them: Tab into the page lands on a card, and there it should play.
    makeButton(shape, target, {
      Enter: goThere,
      ArrowDown: focus(1),
      ArrowUp: focus(-1),
      "+": open,
      "=": open,
      "-": lookUp,
    });
    shape.tabIndex = index === 0 ? 0 : -1;
  });
  if (player.focusedPane === svg.id) cards[0]?.shape.focus({ preventScroll: true });
}

player.listeners.push(() => {
  point();
  drawnPanes.forEach(bindCalls);
});
