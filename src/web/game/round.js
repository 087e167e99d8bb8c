// One game: its board, its moves and its clock.

/** @import { Move } from "data.js" */
/** @import { Round } from "game/types.js" */
import { after, game } from "game/guide.js";

/** @type {(disks: number) => Round} */
export const freshRound = (disks) => {
  const size = game.sizes[disks];
  return {
    size,
    board: size.start,
    made: [],
    undone: [],
    hand: size.start[0],
    holding: null,
    started: null,
    ended: null,
    wasHelped: false,
    finishedFrom: null,
  };
};

/** The round on the screen. */
export const round = freshRound(game.disks);

export function isWon({ board, size } = round) {
  return board.every((peg, disk) => peg === size.goal[disk]);
}

/** @param {Move} move */
export function makeMove(move) {
  round.made.push(move);
  Object.assign(round, { board: after(round.board, move), hand: move.to, holding: null });
}

export function takeBackMove() {
  const move = /** @type {Move} */ (round.made.pop());
  round.undone.push(move);
  const board = after(round.board, { ...move, to: move.from });
  Object.assign(round, { board, hand: move.from, holding: null, ended: null });
  return move;
}

export function milliseconds() {
  return round.started === null ? 0 : Math.max((round.ended ?? Date.now()) - round.started, 0);
}
