// The shapes of the data that `web/player.rs` puts in a walkthrough. Nothing here runs.

/** @import { Board, BoardPane, Extent, GraphPane, Move, Values } from "../shared/types.js" */

/**
 * @typedef {object} Statement
 * @property {"enter" | "think" | "call" | "resume" | "group" | "move" | "refuse" | "return"} action
 * @property {string} line
 * @property {string} caption
 * @property {Values} facts
 * @property {bigint} steps Its own, without those of `inner`.
 * @property {Call} [callee] The call that it makes, or goes on after.
 * @property {Call} [inner] The call whose steps come next.
 * @property {Move} [move]
 * @property {Move} [instead]
 */

/**
 * @typedef {object} Call
 * @property {number} id
 * @property {number} function
 * @property {number} colour
 * @property {boolean} idle
 * @property {string} label
 * @property {string} doneLabel
 * @property {string} contents
 * @property {string[]} roles
 * @property {Values} values
 * @property {Statement[]} body
 * @property {bigint} steps
 * @property {bigint} moves
 * @property {Board} effect Where it leaves each disk that it moves. Other disks are holes.
 */

/** @typedef {{call: Call, statement: Statement, firstStep: bigint}} Visit */
/** @typedef {{step: bigint, moves: bigint, board: Board, visits: Visit[], statement?: Statement}} Moment */
/** @typedef {{call: Call, calls: number, depth: number, firstStep: bigint, lastStep: bigint}} Span */
/** @typedef {{drawing: string, extent: Extent, targets?: Target[]}} Drawn */
/** @typedef {{span: Span, name: string, opens?: boolean}} Target A drawn call that can be pointed at. */

/** @typedef {[parent: number, first: number, last: number, x: number, y: number, width: number, folded: number, opens: number]} TreeNode */
/** @typedef {{extent: Extent, pen: Record<string, string>, zoomed: string, windows: number[]}} TreePane */
/** @typedef {{extent: Extent, heading: string, empty: string, rows: number[], running: string, waiting: string, folded: string, shortened: Record<number, string>}} StackPane */
/** @typedef {{drawing: string, lines: Record<string, {number: number, y: number, height: number}>}} Listing */
/** @typedef {{extent: Extent, panel: string, marker: string, functions: Listing[]}} CodePane */
/** @typedef {{extent: Extent, heading: string, cells: [number, number][], digits: [string, string], ring: string}} CounterPane */
/** @typedef {{board: BoardPane, stack: StackPane, tree: TreePane, counter: CounterPane, graph: GraphPane}} Panes */

/** @typedef {[text: string | number, why: string]} Choice `why` is "right", or names a misconception. */
/** @typedef {{kind: string, moment: Moment, values: Values, choices: Choice[], move?: Move, isRight?: boolean}} Question */

/**
 * @typedef {object} Lesson
 * @property {any[]} pool
 * @property {number[][]} calls
 * @property {{name: string, parameters: string[]}[]} functions
 * @property {number} root
 * @property {Board} start
 * @property {string} opening
 * @property {string | null} closing
 * @property {[string, string][]} values
 * @property {boolean} countsMoves
 * @property {boolean} hasQuestions
 * @property {Record<string, {text: string | null, pause: boolean}>} notes
 * @property {[string, string]} steps The first and last step to show.
 * @property {"start" | "quiz" | "end"} opensAt
 * @property {string} stepBy
 * @property {number} seconds
 * @property {string[]} offered
 * @property {string[]} shown
 * @property {string} language
 * @property {{wide: Panes, narrow: Partial<Panes>, code: Record<string, CodePane>}} panes
 */

export {};
