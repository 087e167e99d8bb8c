// Looks moves up in Rust's table of best moves. See `web/game.rs`.

/** @import { Board, GameData, Move } from "data.js" */
import { indexOf } from "shared/board.js";
import { pageData } from "shared/page.js";

/** @type {GameData} */
export const game = pageData;

/** Distances to the goal, by position, as far as they have been worked out. @type {Map<number, number>} */
const distances = new Map();

/** @param {Board} board */
export function isGuided(board) {
  return board.length <= (game.guide?.goal.length ?? 0);
}

/** @param {Board} board */
function entryOf(board) {
  return indexOf([...board, ...(game.guide?.goal.slice(board.length) ?? [])]);
}

/** @type {(board: Board, move: Move) => Board} */
export const after = (board, move) => board.with(move.disk - 1, move.to);

/**
 * The rule that a move breaks, if any. It mirrors `Board::apply`.
 * @param {Board} board
 * @param {number} from
 * @param {number} to
 */
export function brokenRule(board, from, to) {
  if (!board.includes(from)) return "empty";
  if (!game.allowed[from]?.[to]) return "wrong-way";
  return board.includes(to) && board.indexOf(to) < board.indexOf(from) ? "smaller" : undefined;
}

/**
 * @param {Board} board
 * @returns {Move | undefined}
 */
export function bestMove(board) {
  const entry = entryOf(board);
  const [from, to] = [Number(game.guide?.from[entry] ?? 0), Number(game.guide?.to[entry] ?? 0)];
  return from === to ? undefined : { disk: board.indexOf(from) + 1, from, to };
}

/**
 * The fewest moves that are left.
 * @param {Board} board
 */
export function distanceOf(board) {
  const way = [];
  for (let move = bestMove(board); move && !distances.has(entryOf(board)); move = bestMove(board)) {
    way.push(entryOf(board));
    board = after(board, move);
  }
  let distance = distances.get(entryOf(board)) ?? 0;
  for (const entry of way.reverse()) distances.set(entry, ++distance);
  return distance;
}

/**
 * The recursion that leads to the best move. It starts with the next move of the largest disk that is out
 * of place, and each move waits for the one after it. The board is the one just before the first of them.
 * @param {Board} board
 */
export function waitingMoves(board) {
  const largest = board.findLastIndex((peg, disk) => peg !== game.guide?.goal[disk]) + 1;
  /** @type {Move[]} */
  const moves = [];
  for (let move = bestMove(board); move; move = bestMove(board)) {
    if (move.disk > (moves[0]?.disk ?? 0)) moves.unshift(move);
    if (move.disk >= largest) break;
    board = after(board, move);
  }
  return { moves, board };
}
