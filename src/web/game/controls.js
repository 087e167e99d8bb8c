// Connects the keys and the buttons to the game, and starts the page.

import { bindCommands, toggleHelp } from "../shared/keys.js";
import { element, field } from "../shared/page.js";
import { pegButtons } from "../shared/pegs.js";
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
  ["", ["s", "j", "ArrowDown", "Enter", " "], () => pressPeg(round.hand)],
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
// Tab takes the hand to a peg, as the hand takes the focus along.
element("pegs").addEventListener("focusin", () => {
  const peg = pegButtons().findIndex((button) => button.matches(":focus-visible"));
  if (peg < 0 || peg === round.hand) return;
  round.hand = peg;
  drawRound({ glides: true });
});
field("scrub").addEventListener("input", () => replayMove(Number(field("scrub").value)));

element("size").hidden = sizes.length < 2;
const isResumed = resumeRound();
setUpBoard();
tell(!isResumed ? "game.damaged" : round.made.length ? "game.resumed" : "game.new", { title: round.size.task });
