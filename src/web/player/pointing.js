// Calls in the tree and the stack can be pointed at, clicked, and reached by keyboard.

/** @import { Moment, Target } from "./types.js" */
import { element } from "../shared/page.js";
import { atStep } from "./graph.js";
import { drawn } from "./panes.js";
import { player, redraw, seek, shareOf } from "./player.js";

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
  const span = target?.span;
  markStretch(element("pointed"), span && atStep(span.firstStep), span && atStep(span.lastStep));
  for (const disk of element("board").querySelectorAll("[data-disk]")) {
    disk.classList.toggle("dimmed", span !== undefined && !(Number(disk.getAttribute("data-disk")) - 1 in span.call.effect));
  }
}

/**
 * Shows another part of the tree, without moving in time.
 * @param {bigint | undefined} firstStep
 */
function explore(firstStep) {
  if (firstStep === undefined) return;
  player.explored = firstStep;
  redraw();
}

/**
 * @param {SVGElement} card
 * @param {string} name
 * @param {boolean} isTabStop
 */
function makeButton(card, name, isTabStop) {
  card.setAttribute("role", "button");
  card.setAttribute("aria-label", name);
  card.tabIndex = isTabStop ? 0 : -1;
}

/** @param {string} pane */
function bindCalls(pane) {
  const { targets = [] } = drawn[pane] ?? {};
  const cards = /** @type {SVGElement[]} */ ([...element(pane).querySelectorAll(".call")]);
  const folds = [...element(pane).querySelectorAll(".fold")];
  cards.forEach((card, index) => {
    const target = targets[index];
    const goThere = () => seek(atStep(target.span.firstStep));
    const open = () => explore(target.opens ? target.span.firstStep : undefined);
    const focus = (/** @type {number} */ offset) => () => cards.at((index + offset) % cards.length)?.focus();
    const lookUp = () => explore(drawn[pane].above?.firstStep);
    // The space bar is not among them: Tab into the page lands on a card, and there it should play.
    /** @type {Record<string, () => void>} */
    const keys = { Enter: goThere, ArrowDown: focus(1), ArrowUp: focus(-1), "+": open, "=": open, "-": lookUp };
    makeButton(card, target.name, index === 0);
    card.onpointerenter = card.onfocus = () => point(target);
    card.onpointerleave = card.onblur = () => point();
    card.onclick = goThere;
    card.onkeydown = (event) => {
      if (!(event.key in keys)) return;
      event.preventDefault();
      keys[event.key]();
    };
    if (target.opens) folds.shift()?.addEventListener("click", open);
  });
  element(pane).querySelector(".zoomed")?.addEventListener("click", () => explore(drawn[pane].above?.firstStep));
  if (player.focusedPane === pane) cards[0]?.focus({ preventScroll: true });
}

player.listeners.push(() => {
  point();
  ["stack", "tree"].forEach(bindCalls);
});
