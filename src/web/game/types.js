// The shapes of the data that `web/game.rs` puts in the game. Nothing here runs.

/** @import { Board, BoardPane, GraphPane, Move } from "../shared/types.js" */

/**
 * @typedef {object} Size The puzzle with one number of disks.
 * @property {string} title
 * @property {string} task
 * @property {Board} start
 * @property {Board} goal
 * @property {string} fewest
 * @property {boolean} isProven
 * @property {BoardPane} board
 * @property {GraphPane | null} graph
 */

/**
 * @typedef {object} Game
 * @property {string} name Tells this puzzle's saved games from others'.
 * @property {number} disks
 * @property {{goal: Board, moves: string} | null} guide
 * @property {Record<string, Size>} sizes
 * @property {BoardPane} usualBoard The page carries only the parts of a size's board that differ from it.
 * @property {string} hand
 */

/**
 * @typedef {object} Round
 * @property {Size} size
 * @property {Board} board
 * @property {Move[]} made
 * @property {Move[]} undone The next to redo comes last.
 * @property {number} hand The peg that the hand is above.
 * @property {number | null} holding The peg whose top disk is in the hand.
 * @property {number | null} started The clock at the first pick-up.
 * @property {number | null} ended The clock at the win.
 * @property {boolean} wasHelped
 * @property {number | null} finishedFrom How many moves there were when "Finish it for me" made the rest.
 */

/**
 * A round as it is stored. Each of its `moves` is two digits: the peg left, and the peg reached.
 * The first `made` of them are on the board, and the rest are undone.
 * @typedef {{moves: string, made: number} & Pick<Round, "started" | "ended" | "wasHelped" | "finishedFrom">}
 *   SavedRound
 */

export {};
