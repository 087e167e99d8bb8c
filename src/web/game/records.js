// The best time and the fewest moves at each size.

import { game } from "./guide.js";
import { milliseconds, round } from "./round.js";
import { recall, remember } from "./storage.js";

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
