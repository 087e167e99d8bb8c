// The shapes of the data that Rust puts in every page. Nothing here runs.

/** @typedef {Record<string, string | number>} Values Values for the `{blanks}` of a sentence or a stamp. */
/** @typedef {{width: number, height: number}} Extent */
/** @typedef {number[]} Board The peg of disk 1, 2, 3... */
/** @typedef {{disk: number, from: number, to: number}} Move */

/**
 * @typedef {object} Shared
 * @property {Record<string, string>} words
 * @property {string[]} pegNames
 * @property {boolean[][]} allowed From each peg, to each peg.
 * @property {string[]} colours No disk's colour, then those of disks 1 to 8.
 * @property {[number, number, number][]} flight Poses; see `view/motion.rs`.
 * @property {number} longestFlight
 */

/**
 * See `view/board.rs`.
 * @typedef {object} BoardPane
 * @property {Extent} extent
 * @property {string} scenery
 * @property {string[]} targets
 * @property {number[]} pegs
 * @property {number[]} levels
 * @property {number} cruise
 * @property {number[]} widths
 * @property {boolean} namesMovingDisk
 * @property {[number, number]} edges
 * @property {string} disk
 * @property {string} ghost
 * @property {string} role
 * @property {string} trail
 * @property {string} refused
 * @property {string} suggested
 */

/** @typedef {{extent: Extent, edges: string, route: string, nodes: string, way: string, here: string, points: string}} GraphPane See `view/states.rs`. */

export {};
