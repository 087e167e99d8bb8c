// What the walkthrough keeps track of. Nothing here runs.

/** @import { Board, CallData, Item, StatementData } from "data.js" */

/** @typedef {StatementData & {id: number}} Statement */

/**
 * @typedef {object} Call
 * @property {number} id
 * @property {string} signature
 * @property {bigint} steps
 * @property {bigint} moves
 * @property {CallData["effect"]} effect
 * @property {Statement[]} body
 */

/** @typedef {{call: Call, statement: Statement, firstStep: bigint}} Visit A call on the stack. */

/**
 * @typedef {object} Moment
 * @property {bigint} step
 * @property {bigint} moves
 * @property {Board} board
 * @property {Visit[]} visits
 * @property {Statement} [statement] There is none at the start and the finish.
 */

/**
 * @typedef {object} Target The part of the run that an item stands for.
 * @property {Call} call
 * @property {bigint} firstStep
 * @property {bigint} lastStep
 * @property {string} [state] Whether it is waiting, stacked, running or done, in words.
 * @property {boolean} [opens] Whether there is more to see inside it.
 */

/** @typedef {Item & {target?: Target}} PlacedItem */

export {};
