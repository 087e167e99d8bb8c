// Connects the keys, the buttons and the pointer to the game, and starts the page.

import { bindCommands, toggleHelp } from "../shared/keys.js";
import { element, field } from "../shared/page.js";
import { finish, hint, moveHand, newGame, pressPeg, redo, setUpBoard, undo } from "./actions.js";
import { game } from "./guide.js";
import { copyMoves, playReplay, replayMove, stepReplay } from "./replay.js";
import { isWon, resumeRound, round } from "./round.js";
import { drawRound, tell } from "./screen.js";
import { toggleMute } from "./voice.js";

const sizes = Object.keys(game.sizes).map(Number);

/** @param {number} change */
function resize(change) {
  newGame(sizes[sizes.indexOf(round.board.length) + change]);
}

bindCommands([
  ["", ["a", "ArrowLeft"], () => (isWon() ? stepReplay : moveHand)(-1)],
  ["", ["d", "ArrowRight"], () => (isWon() ? stepReplay : moveHand)(1)],
  ["", ["s", "j", "ArrowDown"], () => pressPeg(round.hand)],
  ["", [..."1234567890"], (key) => newGame(Number(key) || 10)],
  ["undo", ["u", "z"], undo],
  ["redo", ["y"], redo],
  ["restart", ["r"], () => newGame(round.board.length)],
  ["hint", ["h"], hint],
  ["finish", ["f"], finish],
  ["mute", ["m"], toggleMute],
  ["fewer", ["-"], () => resize(-1)],
  ["more", ["+", "="], () => resize(1)],
  ["replay", [], () => playReplay()],
  ["copy", [], copyMoves],
  ["", ["?"], toggleHelp],
]);
field("scrub").addEventListener("input", () => replayMove(Number(field("scrub").value)));

/**
 * The pointer's x on the board, and the peg nearest to it.
 * @param {PointerEvent} event
 */
function locate({ clientX, clientY }) {
  const svg = /** @type {SVGSVGElement} */ (document.querySelector("svg#pegs"));
  const { x } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  const gaps = round.size.board.pegs.map((peg) => Math.abs(peg - x));
  return { x, peg: gaps.indexOf(Math.min(...gaps)) };
}

// A press that hardly moves is a click on a peg's button. One that moves further is a drag.
/** @type {{x: number, peg: number, isDrag: boolean} | null} */
let pressed = null;
element("pegs").addEventListener("pointerdown", (event) => (pressed = isWon() ? null : { ...locate(event), isDrag: false }));
element("pegs").addEventListener("pointermove", (event) => {
  const { x, peg } = locate(event);
  if (!pressed || !event.buttons || (!pressed.isDrag && Math.abs(x - pressed.x) < 20)) return;
  if (!pressed.isDrag && round.holding === null) pressPeg(pressed.peg);
  element("pegs").setPointerCapture(event.pointerId);
  pressed.isDrag = true;
  round.hand = peg;
  drawRound({ dragged: Math.min(Math.max(x, 1), round.size.board.extent.width) });
});
element("pegs").addEventListener("pointerup", (event) => {
  if (pressed?.isDrag && round.holding !== null) pressPeg(locate(event).peg);
  else if (pressed?.isDrag) drawRound();
  pressed = null;
});

element("size").hidden = sizes.length < 2;
const isResumed = resumeRound();
setUpBoard();
tell(!isResumed ? "game.damaged" : round.made.length ? "game.resumed" : "game.new", { title: round.size.task });
