// One game: its board, its moves and its clock, and how it is saved.

/** @import { Move } from "../shared/types.js" */
/** @import { Round } from "./types.js" */
import { brokenRule } from "../shared/board.js";
import { after, game } from "./guide.js";
import { recall, remember } from "./storage.js";

const SAVED_ROUND = `round/${game.name}/${game.disks}`;

/** @type {(disks: number) => Round} */
export const freshRound = (disks) => {
  const size = game.sizes[disks];
  return { size, board: size.start, made: [], undone: [], hand: size.start[0], holding: null, started: null, ended: null, wasHelped: false };
};

export const round = freshRound(game.disks);

export function isWon() {
  return round.board.every((peg, disk) => peg === round.size.goal[disk]);
}

/** @param {Move} move */
export function makeMove(move) {
  round.made.push(move);
  Object.assign(round, { board: after(round.board, move), hand: move.to, holding: null });
}

export function milliseconds() {
  return round.started === null ? 0 : Math.max((round.ended ?? Date.now()) - round.started, 0);
}

/** Moves are saved as pairs of digits: the peg left, and the peg reached. */
export function saveRound() {
  const { board, made, undone, started, wasHelped } = round;
  const moves = [...made, ...undone.toReversed()].map(({ from, to }) => `${from}${to}`).join("");
  remember(SAVED_ROUND, isWon() ? { disks: board.length } : { disks: board.length, moves, made: made.length, started, wasHelped });
}

/** Takes up the saved game, if there is one. Returns false if it is damaged. */
export function resumeRound() {
  const { disks = game.disks, moves = "", made = 0, started = null, wasHelped = false } = recall(SAVED_ROUND) ?? {};
  const isWellFormed = Object.hasOwn(game.sizes, disks) && typeof moves === "string" && Number.isInteger(made) && Number.isFinite(started ?? 0);
  if (!isWellFormed) return false;
  const saved = { ...freshRound(disks), started, wasHelped: Boolean(wasHelped) };
  let board = saved.board;
  for (let index = 0; 2 * index < moves.length; index++) {
    const [from, to] = [Number(moves[2 * index]), Number(moves[2 * index + 1])];
    if (brokenRule(board, from, to)) return false;
    const move = { disk: board.indexOf(from) + 1, from, to };
    board = after(board, move);
    if (index < made) saved.board = board;
    (index < made ? saved.made : saved.undone).push(move);
  }
  saved.undone.reverse();
  if (`${saved.board}` === `${saved.size.goal}`) return false;
  Object.assign(round, saved);
  return true;
}

function recordKey() {
  return `best/${game.name}/${round.board.length}`;
}

/** @returns {{time: number, moves: number} | null} The best time and the fewest moves at this size. */
export function record() {
  const best = recall(recordKey());
  return Number.isFinite(best?.time) && Number.isInteger(best?.moves) ? best : null;
}

/** Keeps a win that had no help. Returns whether it beats the record. */
export function keepRecord() {
  const [old, time, moves] = [record() ?? { time: Infinity, moves: Infinity }, milliseconds(), round.made.length];
  if (round.wasHelped) return false;
  remember(recordKey(), { time: Math.min(time, old.time), moves: Math.min(moves, old.moves) });
  return time < old.time || moves < old.moves;
}
