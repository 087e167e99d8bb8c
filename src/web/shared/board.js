// A board: its piles, its index, and its description in words.

/** @import { Board, Move } from "data.js" */
import { say, shared } from "shared/page.js";

/**
 * The disks on each peg, from the bottom up.
 * @param {Board} board
 */
export function pilesOf(board) {
  const piles = shared.pegNames.map(() => /** @type {number[]} */ ([]));
  for (let disk = board.length; disk > 0; disk--) piles[board[disk - 1]].push(disk);
  return piles;
}

/**
 * A move as the values of a sentence.
 * @param {Move} move
 */
export function valuesOf({ disk, from, to }) {
  return { disk, from: shared.pegNames[from], to: shared.pegNames[to] };
}

/** @param {Board} board */
export function describePiles(board) {
  return pilesOf(board).map((pile, peg) =>
    say("board.pile", { peg: shared.pegNames[peg], disks: pile.join(", ") || say("board.empty") }),
  );
}

/** @param {Board} board */
export function describeBoard(board) {
  return describePiles(board).join(" ");
}

/**
 * A position's place in Rust's tables. See `Board::index`.
 * @param {Board} board
 */
export function indexOf(board) {
  return board.reduceRight((index, peg) => index * shared.pegNames.length + peg, 0);
}
