// Dragging a disk. A press that hardly moves is no drag, but a click on a peg's button.

import { element } from "shared/page.js";
import { pressPeg, releaseDisk } from "game/actions.js";
import { isWon, round } from "game/round.js";
import { drawRound, handHeight } from "game/screen.js";

/** How far the pointer moves before a drag begins, in the board's units. */
const SHORTEST_DRAG = 20;

/** Where the pointer went down. @type {ReturnType<typeof locate> | null} */
let pressed = null;
let isDragging = false;

/**
 * The pointer's x on the board, the peg nearest to it, and whether it is on the disk in the hand.
 * @param {PointerEvent} event
 */
function locate({ clientX, clientY }) {
  const svg = /** @type {SVGSVGElement} */ (document.querySelector("svg#pegs"));
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  const { columns, levels } = round.size.board.piles;
  const gaps = columns.map((peg) => Math.abs(peg - x));
  const peg = gaps.indexOf(Math.min(...gaps));
  const diskHeight = levels[0] - levels[1];
  return { x, peg, isOnHand: peg === round.hand && y < handHeight() + diskHeight };
}

/**
 * Takes the disk that was pressed, once the pointer has gone far enough. Returns whether it has.
 * @type {(start: ReturnType<typeof locate>, now: ReturnType<typeof locate>) => boolean}
 */
const beginDrag = (start, now) => {
  if (Math.abs(now.x - start.x) < SHORTEST_DRAG) return false;
  if (round.holding !== null) {
    if (round.holding === start.peg || start.isOnHand) return true;
    // An unsteady tap on the peg to drop on is still a tap.
    if (now.peg === start.peg) return false;
    releaseDisk(round.holding);
  }
  pressPeg(start.peg);
  return true;
};

/** @param {number} peg Where the disk is let go. */
function endDrag(peg) {
  if (isDragging) releaseDisk(peg);
  pressed = null;
  isDragging = false;
}

element("pegs").addEventListener("pointerdown", (event) => {
  pressed = isWon() || event.button !== 0 ? null : locate(event);
  isDragging = false;
});
element("pegs").addEventListener("pointermove", (event) => {
  if (!pressed || !event.buttons) return;
  const now = locate(event);
  isDragging ||= beginDrag(pressed, now);
  if (!isDragging) return;
  element("pegs").setPointerCapture(event.pointerId);
  round.hand = now.peg;
  drawRound({ dragged: Math.min(Math.max(now.x, 1), round.size.board.extent.width) });
});
element("pegs").addEventListener("pointerup", (event) => endDrag(locate(event).peg));
element("pegs").addEventListener("pointercancel", () => endDrag(round.holding ?? round.hand));
