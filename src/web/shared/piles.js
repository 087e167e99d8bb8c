// Places items where a board says, as `view/layers/piles.rs` does.

/** @import { Board, Item, Move, Piles, Position } from "data.js" */
import { indexOf, pilesOf } from "shared/board.js";

/**
 * @param {Piles} layer
 * @param {Board} board
 * @param {Move} [lastMove]
 * @returns {Item[]}
 */
export function pileItems({ columns, levels, pieces }, board, lastMove) {
  const piles = pilesOf(board);
  const disks = piles.flatMap((pile, peg) =>
    pile.map((disk, level) => {
      const { resting, moved } = pieces[disk - 1];
      return { ...(disk === lastMove?.disk ? moved : resting), x: columns[peg], y: levels[level] };
    }),
  );
  if (!lastMove) return disks;
  const { disk, from } = lastMove;
  return [{ ...pieces[disk - 1].vacated, x: columns[from], y: levels[piles[from].length] }, ...disks];
}

/**
 * @param {Position} layer
 * @param {Board} board
 * @returns {Item}
 */
export function positionItem({ marker, places }, board) {
  return { ...marker, ...places[indexOf(board)] };
}
