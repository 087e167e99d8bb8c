// Shows a moment in every pane, by filling the stamps that Rust drew.

/** @import { BoardPane } from "../shared/types.js" */
/** @import { CounterPane, Drawn, Moment, Span, StackPane, Target, Visit } from "./types.js" */
import { describeBoard, drawDisks, drawGraph, drawTraces, drawTrail, placesOf } from "../shared/board.js";
import { colourOf, element, field, narrowScreen, project, say, stamp, writeCaption } from "../shared/page.js";
import { captionAt, progressAt } from "./caption.js";
import { lesson, runningCall, spanOf } from "./graph.js";
import { drawTree } from "./tree.js";

/** What each pane shows now. @type {Record<string, Drawn & {above?: Span}>} */
export const drawn = {};

export function panesForScreen() {
  return { ...lesson.panes.wide, ...(narrowScreen.matches && lesson.panes.narrow) };
}

/** @param {Visit["call"]} call */
function listingOf(call) {
  return lesson.panes.code[field("language").value]?.functions[call.function];
}

/**
 * The number of the line that a call is at, in the chosen language.
 * @param {Pick<Visit, "call" | "statement">} visit
 */
export function lineOf({ call, statement }) {
  return listingOf(call)?.lines[statement.line]?.number;
}

/** @type {(pane: BoardPane, moment: Moment) => Drawn} */
const drawBoard = (pane, moment) => {
  const { action, move, instead } = moment.statement ?? {};
  let drawing = pane.scenery + runningCall(moment).roles.map((role, peg) => stamp(pane.role, { role, x: pane.pegs[peg] })).join("");
  if (move) drawing += action === "move" ? drawTraces(pane, moment.board, move) : drawTrail(pane, pane.refused, move, "✗");
  if (instead) drawing += drawTrail(pane, pane.suggested, instead, "✓");
  return { extent: pane.extent, drawing: drawing + drawDisks(pane, placesOf(pane, moment.board), move?.disk ?? 0) };
};

/** @type {(moment: Moment) => Drawn} */
const drawCode = (moment) => {
  const [pane, listing] = [lesson.panes.code[field("language").value], listingOf(runningCall(moment))];
  const line = moment.statement && listing.lines[moment.statement.line];
  return { extent: pane.extent, drawing: pane.panel + (line ? stamp(pane.marker, line) : "") + listing.drawing };
};

/** @type {(visit: Visit, isRunning: boolean) => string} */
const statusOf = (visit, isRunning) => {
  const [state, line] = [isRunning ? "stack.running" : "stack.waiting", lineOf(visit)];
  if (visit.statement.action === "return") return say("stack.returning");
  return line ? say(`${state}-line`, { line }) : say(state);
};

/** @type {(pane: StackPane, moment: Moment) => Drawn} */
const drawStack = (pane, { visits }) => {
  const hidden = visits.length - pane.rows.length;
  /** @type {Target[]} */
  const targets = [];
  const cards = pane.rows.slice(0, visits.length).map((y, row) => {
    const rowsBelow = pane.rows.length - 1 - row;
    if (hidden > 0 && rowsBelow === 1) return stamp(pane.folded, { x: 0, y, text: say("stack.folded", { count: hidden + 1 }) });
    const depth = rowsBelow === 0 ? 0 : visits.length - 1 - row;
    const visit = visits[depth];
    const [call, status] = [pane.shortened[visit.call.id] ?? visit.call.values.call, statusOf(visit, row === 0)];
    targets.push({ span: spanOf(visit, depth), name: `${call} ${status}` });
    return stamp(row === 0 ? pane.running : pane.waiting, { x: 0, y, call, colour: colourOf(visit.call.colour), status });
  });
  return { extent: pane.extent, drawing: pane.heading + (cards.join("") || pane.empty), targets };
};

/** @type {(pane: CounterPane, moment: Moment) => Drawn} */
const drawCounter = ({ extent, heading, cells, digits, ring }, { moves, statement }) => {
  const hasCounted = statement?.line === "pick";
  const count = moves + BigInt(hasCounted);
  const drawDigit = (/** @type {number[]} */ [x, y], /** @type {number} */ place) =>
    stamp(digits[Number((count >> BigInt(place)) & 1n)], { x, y, disk: place + 1, colour: colourOf(place + 1) });
  const turned = (hasCounted || statement?.action === "move") && cells[(count & -count).toString(2).length - 1];
  return { extent, drawing: heading + cells.map(drawDigit).join("") + (turned ? stamp(ring, { x: turned[0], y: turned[1] }) : "") };
};

/**
 * @param {Moment} moment
 * @param {bigint} [explored] See `drawTree`.
 */
export function drawPanes(moment, explored) {
  const panes = panesForScreen();
  /** @type {Record<string, () => Drawn>} */
  const drawers = {
    board: () => drawBoard(panes.board, moment),
    code: () => drawCode(moment),
    stack: () => drawStack(panes.stack, moment),
    counter: () => drawCounter(panes.counter, moment),
    graph: () => ({ extent: panes.graph.extent, drawing: drawGraph(panes.graph, moment.board) }),
    tree: () => drawTree(panes.tree, moment, explored),
  };
  for (const name of lesson.offered.filter((name) => name in drawers)) {
    drawn[name] = drawers[name]();
    project(element(name), drawn[name].extent, drawn[name].drawing);
    element(name).parentElement?.style.setProperty("--height", `${drawn[name].extent.height}`);
  }
  element("board").setAttribute("aria-label", describeBoard(moment.board));
  element("progress").textContent = progressAt(moment);
  writeCaption(element("caption"), captionAt(moment));
}
