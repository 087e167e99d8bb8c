// Puts disks where Rust's geometry says, and flies them along Rust's path.

/** @import { Board, BoardPane, GraphPane, Move } from "./types.js" */
import { colourOf, reducedMotion, say, shared, stamp } from "./page.js";

/**
 * The disks on each peg, from the bottom up.
 * @param {Board} board
 */
export function pilesOf(board) {
  const piles = shared.pegNames.map(() => /** @type {number[]} */ ([]));
  for (let disk = board.length; disk > 0; disk--) piles[board[disk - 1]].push(disk);
  return piles;
}

/** @type {(pane: BoardPane, board: Board) => Map<number, {x: number, y: number}>} */
export const placesOf = (pane, board) =>
  new Map(pilesOf(board).flatMap((pile, peg) => pile.map((disk, level) => [disk, { x: pane.pegs[peg], y: pane.levels[level] }])));

/** @type {(pane: BoardPane, disk: number) => {left: number, width: number}} */
const sizeOf = (pane, disk) => ({ left: -pane.widths[disk - 1] / 2, width: pane.widths[disk - 1] });

/**
 * @param {BoardPane} pane
 * @param {ReturnType<typeof placesOf>} places
 * @param {number} marked The disk with a heavy outline, or 0.
 */
export function drawDisks(pane, places, marked) {
  const drawDisk = (/** @type {[number, {x: number, y: number}]} */ [disk, place]) =>
    stamp(pane.disk, { disk, ...place, ...sizeOf(pane, disk), colour: colourOf(disk), edge: pane.edges[Number(disk === marked)] });
  return [...places].map(drawDisk).join("");
}

/** @type {(pane: BoardPane, trail: string, move: Move, label: string) => string} */
export const drawTrail = (pane, trail, move, label) => {
  const [from, to] = [pane.pegs[move.from], pane.pegs[move.to]];
  const [middle, spacing] = [(from + to) / 2, pane.pegs[1] - pane.pegs[0]];
  const isAboveAPeg = label === "✓" && pane.pegs.some((x) => Math.abs(x - middle) < spacing / 4);
  return from && to ? stamp(trail, { from, to, middle: isAboveAPeg ? middle - spacing / 2 : middle, label }) : "";
};

/**
 * The outline where a disk was, and the arc that it took.
 * @type {(pane: BoardPane, after: Board, move: Move) => string}
 */
export const drawTraces = (pane, after, move) =>
  stamp(pane.ghost, { x: pane.pegs[move.from], y: pane.levels[pilesOf(after)[move.from].length], ...sizeOf(pane, move.disk) }) +
  drawTrail(pane, pane.trail, move, pane.namesMovingDisk ? say("board.disk", { disk: move.disk }) : "");

/**
 * The rule that a move breaks, if any. It mirrors `Board::apply`.
 * @type {(board: Board, from: number, to: number) => "empty" | "wrong-way" | "smaller" | undefined}
 */
export const brokenRule = (board, from, to) => {
  if (!board.includes(from)) return "empty";
  if (!shared.allowed[from]?.[to]) return "wrong-way";
  return board.includes(to) && board.indexOf(to) < board.indexOf(from) ? "smaller" : undefined;
};

/**
 * A move as the values of a sentence.
 * @param {Move} move
 */
export function valuesOf({ disk, from, to }) {
  return { disk, from: shared.pegNames[from], to: shared.pegNames[to] };
}

/** @param {Board} board */
export function describePiles(board) {
  return pilesOf(board).map((pile, peg) => say("board.pile", { peg: shared.pegNames[peg], disks: pile.join(", ") || say("board.empty") }));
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

/** @type {(pane: GraphPane, board: Board) => {x: number, y: number}} */
export const pointOf = ({ points }, board) => ({ x: points.charCodeAt(2 * indexOf(board)) - 256, y: 256 - points.charCodeAt(2 * indexOf(board) + 1) });

/** @type {(pane: GraphPane, board: Board) => string} */
export const drawGraph = (pane, board) => pane.edges + pane.route + pane.nodes + stamp(pane.here, pointOf(pane, board));

/**
 * Flies each disk that changed peg to where it is already drawn. Several fly as one block.
 * @param {Element} svg
 * @param {BoardPane} pane
 * @param {Board} before
 * @param {Board} after
 * @param {number} seconds
 * @param {boolean} [bounces] Whether it turns back just before landing.
 */
export function fly(svg, pane, before, after, seconds, bounces = false) {
  if (reducedMotion.matches) return;
  const [starts, ends] = [placesOf(pane, before), placesOf(pane, after)];
  const flights = [...starts].map(([disk, start]) => ({ disk, start, end: ends.get(disk) ?? start })).filter(({ start, end }) => start.x !== end.x);
  const heights = flights.map(({ start }) => start.y);
  const [lowest, highest] = [Math.max(...heights), Math.min(...heights)];
  // A tall block cannot clear the pegs without leaving the page, so it flies lower.
  const cruise = Math.max(pane.cruise, lowest - highest - 10);
  for (const { disk, start, end } of flights) {
    const height = cruise - (lowest - start.y);
    const frames = shared.flight.map(([across, leaving, landing]) => {
      const y = height + (start.y - height) * leaving + (end.y - height) * landing;
      return { transform: `translate(${start.x + (end.x - start.x) * across}px,${y}px)` };
    });
    const drawn = /** @type {Element} */ (svg.querySelector(`[data-disk="${disk}"]`));
    svg.append(drawn);
    const timing = bounces ? { iterations: 2, direction: /** @type {const} */ ("alternate") } : {};
    drawn.animate(bounces ? frames.slice(0, -5) : frames, { duration: seconds * 1000, ...timing });
  }
}
