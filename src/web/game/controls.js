// Connects the keys and the buttons to the game, and starts the page.

import { bindCommands, toggleHelp } from "shared/keys.js";
import "shared/notebook.js";
import { element, field } from "shared/page.js";
import { makePegButtons, pegButtons } from "shared/pegs.js";
import { finish, hint, moveHand, pressPeg, redo, undo } from "game/actions.js";
import "game/dragging.js";
import { game } from "game/guide.js";
import { copyMoves, playReplay, replayMove, stepReplay } from "game/replay.js";
import { isWon, round } from "game/round.js";
import { drawRound } from "game/screen.js";
import { changeSize, followOtherTabs, restart, resume } from "game/switching.js";
import { toggleMute } from "game/voice.js";

const sizes = Object.keys(game.sizes).map(Number);

/** @param {number} change */
function resize(change) {
  changeSize(sizes[sizes.indexOf(round.board.length) + change]);
}

bindCommands([
  ["", ["a", "ArrowLeft"], () => (isWon() ? stepReplay : moveHand)(-1)],
  ["", ["d", "ArrowRight"], () => (isWon() ? stepReplay : moveHand)(1)],
  ["", ["s", "j", "ArrowDown", "Enter", " "], () => pressPeg(round.hand)],
  ["", [..."1234567890"], (key) => changeSize(Number(key) || 10)],
  ["undo", ["u", "z"], undo],
  ["redo", ["y"], redo],
  ["restart", ["r"], restart],
  ["hint", ["h"], hint],
  ["finish", game.isForDiscovery ? [] : ["f"], finish],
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

addEventListener("storage", followOtherTabs);
// A page that the Back button brings back has missed that event.
addEventListener("pageshow", followOtherTabs);

element("size").hidden = sizes.length < 2;
// The pegs stand in the same places at every size.
const { board } = game.sizes[game.disks];
makePegButtons(board, board.piles, pressPeg);
resume();
