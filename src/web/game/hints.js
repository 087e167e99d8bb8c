// Says why the best move is best: from the largest disk's need down to the move at hand.

/** @import { Board } from "data.js" */
import { valuesOf } from "shared/board.js";
import { say, shared } from "shared/page.js";
import { waitingMoves } from "game/guide.js";

/** @type {(board: Board, goal: Board) => string} */
export const reasonForBestMove = (board, goal) => {
  const {
    moves: [outer, ...inner],
    board: cleared,
  } = waitingMoves(board);
  const smaller = outer.disk - 1;
  const waitingPegs = [...new Set(cleared.slice(0, smaller))].sort();
  const waiting = waitingPegs.map((peg) => shared.pegNames[peg]).join(", ");
  const goalPeg = goal[outer.disk - 1];

  const group = outer.to === goalPeg ? "why" : "why-via";
  const clearing = { 1: "clear-one", 2: "clear-two" }[smaller] ?? "clear";
  const need = inner.length > 0 ? clearing : "free";
  const values = { ...valuesOf(outer), smaller, waiting, goal: shared.pegNames[goalPeg] };
  const steps = inner.map((move) => {
    const key = move === inner.at(-1) ? "game.why-inner-free" : "game.why-inner";
    return say(key, valuesOf(move));
  });
  return `${say(`game.${group}-${need}`, values)}\n${steps.join(" ")}`.trim();
};
