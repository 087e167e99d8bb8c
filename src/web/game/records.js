// The best time and the fewest moves at each size.

import { game } from "game/guide.js";
import { milliseconds, round } from "game/round.js";
import { recall, remember } from "game/storage.js";

function recordKey() {
  return `best/${game.name}/${round.board.length}`;
}

/**
 * The records at this size. Version 1 did not note whether one game set both.
 * @returns {{time: number, moves: number, isOneGame?: boolean} | null}
 */
export function record() {
  const best = recall(recordKey());
  return Number.isFinite(best?.time) && Number.isInteger(best?.moves) ? best : null;
}

/** Keeps a win that had no help. Returns whether it beats a record. */
export function keepRecord() {
  if (round.wasHelped) return false;
  const old = record() ?? { time: Infinity, moves: Infinity };
  const [time, moves] = [milliseconds(), round.made.length];
  if (time >= old.time && moves >= old.moves) return false;
  const isOneGame = time <= old.time && moves <= old.moves;
  remember(recordKey(), { time: Math.min(time, old.time), moves: Math.min(moves, old.moves), isOneGame });
  return true;
}
