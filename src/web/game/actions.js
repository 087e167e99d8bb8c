// What a player can do.

/** @import { Move } from "data.js" */
import { describePiles, valuesOf } from "shared/board.js";
import { fly } from "shared/items.js";
import { pileItems } from "shared/piles.js";
import { element, grouped, reducedMotion, say, shared, writeCaption } from "shared/page.js";
import { bestMove, brokenRule, distanceOf, isGuided } from "game/guide.js";
import { reasonForBestMove } from "game/hints.js";
import { keepRecord } from "game/records.js";
import { prepareReplay } from "game/replay.js";
import { isWon, makeMove, milliseconds, round, takeBackMove } from "game/round.js";
import { saveRound, setAside } from "game/saves.js";
import { celebrate, clockText, drawRound, tell } from "game/screen.js";
import { followOtherTabs, redoRestart, undoRestart } from "game/switching.js";
import { cancelStep, scheduleStep } from "game/timer.js";
import { speak } from "game/voice.js";

/** Takes over from "Finish it for me" and from other tabs. Returns whether there are moves left to make. */
function takeTurn() {
  cancelStep();
  followOtherTabs();
  return !isWon();
}

/** After a new move, what was undone no longer follows. */
function forgetUndone() {
  round.undone = [];
  setAside.later = [];
}

/** Saves a changed board, and ends the round if it is won. */
function settle() {
  if (isWon()) round.ended = Date.now();
  saveRound();
  if (!isWon()) return;
  const [isRecord, moves] = [keepRecord(), round.made.length];
  const kind = round.wasHelped ? "helped" : `${moves}` === round.size.fewest ? "perfect" : "longer";
  const remark = isRecord ? say("game.record") : "";
  speak(
    tell(`game.won-${kind}`, {
      moves: grouped(moves),
      fewest: grouped(BigInt(round.size.fewest)),
      time: clockText(milliseconds()),
      remark,
    }),
  );
  prepareReplay();
  celebrate();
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
    forgetUndone();
    round.finishedFrom = null;
    makeMove(move);
    const isTower =
      round.board.length > 1 &&
      round.board.every((own) => own === peg) &&
      round.size.start.some((own) => own !== peg);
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
  const { piles } = round.size.board;
  fly(element("board"), pileItems(piles, before), pileItems(piles, round.board), seconds);
};

/** Takes back all that "Finish it for me" did, or else a move, or else a restart. */
export function undo() {
  const isPlaying = takeTurn();
  const { board, made, finishedFrom } = round;
  if (finishedFrom !== null) {
    while (made.length > finishedFrom) takeBackMove();
    round.finishedFrom = null;
    saveRound();
    drawRound();
    tell("game.finish-undone");
  } else if (made.length === 0) {
    undoRestart();
  } else if (isPlaying) {
    showWholeMove("game.undone", takeBackMove(), board);
  }
}

export function redo() {
  const move = takeTurn() && round.undone.pop();
  if (!move) return redoRestart();
  const before = round.board;
  makeMove(move);
  showWholeMove("game.moved", move, before);
}

/** Whether there is help for this size. If so, the round no longer counts for a record. */
function takeHelp() {
  if (!takeTurn()) return false;
  if (!isGuided(round.board)) {
    tell("game.no-hints");
    return false;
  }
  // The hand keeps its disk only if that is the one to move.
  Object.assign(round, {
    wasHelped: true,
    holding: bestMove(round.board)?.from === round.holding ? round.holding : null,
  });
  saveRound();
  return true;
}

export function hint() {
  const move = takeHelp() && bestMove(round.board);
  if (!move) return;
  const reason = reasonForBestMove(round.board, round.size.goal);
  tell("game.hint", { ...valuesOf(move), reason });
  drawRound({ marks: [round.size.board.hints[move.from][move.to]] });
}

/** However far the goal is, this takes no more than about a quarter of a minute. */
export function finish() {
  if (!takeHelp()) return;
  const distance = distanceOf(round.board);
  const [atOnce, pause] = [Math.ceil(distance / 200), Math.min(Math.max(12_000 / distance, 60), 650)];
  forgetUndone();
  round.started ??= Date.now();
  round.finishedFrom ??= round.made.length;
  const step = () => {
    if (followOtherTabs()) return;
    const before = round.board;
    for (
      let count = 0, move = bestMove(before);
      move && count < atOnce;
      count++, move = bestMove(round.board)
    )
      makeMove(move);
    if (!isWon()) scheduleStep(step, pause);
    showWholeMove(
      "game.moved",
      round.made[round.made.length - 1],
      atOnce > 1 ? round.board : before,
      pause / 1100,
    );
  };
  step();
}
