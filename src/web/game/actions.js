// What a player can do.

/** @import { Move } from "../shared/types.js" */
import { brokenRule, describePiles, drawTrail, fly, valuesOf } from "../shared/board.js";
import { element, grouped, reducedMotion, say, shared, writeCaption } from "../shared/page.js";
import { makePegButtons } from "../shared/pegs.js";
import { after, bestMove, distanceOf, game, isGuided } from "./guide.js";
import { reasonForBestMove } from "./hints.js";
import { prepareReplay, stopReplay } from "./replay.js";
import { freshRound, isWon, keepRecord, makeMove, milliseconds, round, saveRound } from "./round.js";
import { celebrate, clockText, drawRound, tell } from "./screen.js";
import { speak } from "./voice.js";

let finishTimer = 0;

/** Whether the player can act. Acting takes over from "finish it for me". */
function takeTurn() {
  clearTimeout(finishTimer);
  return !isWon();
}

/** Saves a changed board, and ends the round if it is won. */
function settle() {
  saveRound();
  if (!isWon()) return;
  round.ended = Date.now();
  const [isRecord, moves] = [keepRecord(), round.made.length];
  const kind = round.wasHelped ? "helped" : `${moves}` === round.size.fewest ? "perfect" : "longer";
  const remark = isRecord ? say("game.record") : "";
  speak(tell(`game.won-${kind}`, { moves: grouped(moves), fewest: grouped(BigInt(round.size.fewest)), time: clockText(milliseconds()), remark }));
  prepareReplay();
  celebrate();
}

export function setUpBoard() {
  makePegButtons(round.size.board, pressPeg);
  drawRound();
}

/** @param {number} disks */
export function newGame(disks) {
  if (!game.sizes[disks]) return;
  takeTurn();
  stopReplay();
  Object.assign(round, freshRound(disks));
  saveRound();
  setUpBoard();
  speak(tell("game.new", { title: round.size.task }).split("\n")[0]);
}

/** @param {number} change */
export function moveHand(change) {
  const count = shared.pegNames.length;
  if (!takeTurn()) return;
  round.hand = (round.hand + change + count) % count;
  drawRound({ glides: true });
  tell("game.hand", { pile: describePiles(round.board)[round.hand] });
}

/**
 * Why a move is not allowed, if it is not.
 * @param {Move} move
 */
function refusalOf(move) {
  const isPickUpOrPutBack = move.from === move.to && move.disk > 0;
  const rule = isPickUpOrPutBack ? undefined : brokenRule(round.board, move.from, move.to);
  return rule && say(`game.refuse-${rule}`, { ...valuesOf(move), top: round.board.indexOf(move.to) + 1 });
}

/** @param {string} refusal */
function refuse(refusal) {
  writeCaption(element("caption"), refusal);
  speak(refusal.split("\n")[0]);
  if (!reducedMotion.matches) element("caption").animate({ translate: ["0", "-8px", "8px", "0"] }, 220);
}

/** @param {number} peg */
export function pressPeg(peg) {
  if (!takeTurn()) return;
  round.hand = peg;
  const [{ board, holding }, from] = [round, round.holding ?? peg];
  const move = { disk: board.indexOf(from) + 1, from, to: peg };
  const refusal = refusalOf(move);
  if (refusal) {
    refuse(refusal);
  } else if (peg === from) {
    round.started ??= Date.now();
    round.holding = holding === null ? peg : null;
    tell(holding === null ? "game.holding" : "game.put-back", valuesOf(move));
    saveRound();
  } else {
    round.undone = [];
    makeMove(move);
    const isTower = round.board.length > 1 && round.board.every((own) => own === peg) && round.size.start.some((own) => own !== peg);
    tell(isTower ? "game.other-tower" : "game.moved", { ...valuesOf(move), title: round.size.task });
    settle();
  }
  drawRound({ glides: true });
}

/**
 * Ends a drag over a peg. A disk that may not go there goes back where it came from.
 * @param {number} peg
 */
export function releaseDisk(peg) {
  const from = round.holding;
  if (from === null) return drawRound();
  const move = { disk: round.board.indexOf(from) + 1, from, to: peg };
  const refusal = refusalOf(move);
  if (!refusal) return pressPeg(peg);
  Object.assign(round, { hand: from, holding: null });
  refuse(`${refusal.split("\n")[0]}\n${say("game.returned", valuesOf(move))}`);
  drawRound({ glides: true });
}

/** @type {(key: string, move: Move, before: typeof round.board, seconds?: number) => void} */
const showWholeMove = (key, move, before, seconds = 0.35) => {
  tell(key, valuesOf(move));
  settle();
  drawRound();
  fly(element("board"), round.size.board, before, round.board, seconds);
};

export function undo() {
  const [before, move] = [round.board, takeTurn() && round.made.pop()];
  if (!move) return;
  round.undone.push(move);
  Object.assign(round, { board: after(before, { ...move, to: move.from }), hand: move.from, holding: null });
  showWholeMove("game.undone", move, before);
}

export function redo() {
  const [before, move] = [round.board, takeTurn() && round.undone.pop()];
  if (!move) return;
  makeMove(move);
  showWholeMove("game.moved", move, before);
}

/** Whether there is help for this size. If so, the round no longer counts for a record. */
function takeHelp() {
  if (!takeTurn()) return false;
  if (!isGuided(round.board)) return !tell("game.no-hints");
  // The hand keeps its disk only if that is the one to move.
  Object.assign(round, { wasHelped: true, holding: bestMove(round.board)?.from === round.holding ? round.holding : null });
  saveRound();
  return true;
}

export function hint() {
  const move = takeHelp() && bestMove(round.board);
  if (!move) return;
  const reason = reasonForBestMove(round.board, round.size.goal);
  tell("game.hint", { ...valuesOf(move), reason });
  drawRound({ marks: drawTrail(round.size.board, round.size.board.suggested, move, "✓") });
}

/** However far the goal is, this takes no more than about a quarter of a minute. */
export function finish() {
  if (!takeHelp()) return;
  const distance = distanceOf(round.board);
  const [atOnce, pause] = [Math.ceil(distance / 200), Math.min(Math.max(12_000 / distance, 60), 650)];
  Object.assign(round, { undone: [], started: round.started ?? Date.now() });
  const step = () => {
    const before = round.board;
    for (let count = 0, move = bestMove(before); move && count < atOnce; count++, move = bestMove(round.board)) makeMove(move);
    if (!isWon()) finishTimer = window.setTimeout(step, pause);
    showWholeMove("game.moved", round.made[round.made.length - 1], atOnce > 1 ? round.board : before, pause / 1100);
  };
  step();
}
