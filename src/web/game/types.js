// What the game keeps track of. Nothing here runs.

/** @import { Board, Move, SizeData } from "data.js" */

/**
 * @typedef {object} Round
 * @property {SizeData} size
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
