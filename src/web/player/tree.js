// Fills the tree's stamps at the places that Rust laid out. It mirrors `view/tree/pen.rs`.

/** @import { Drawn, Moment, Span, TreeNode, TreePane } from "./types.js" */
import { colourOf, grouped, say, stamp } from "../shared/page.js";
import { atStep, lesson, root, spanOf } from "./graph.js";

/** @type {(pane: TreePane, top: Span) => {size: number, nodes: TreeNode[], spans: Span[]}} */
const windowOf = (pane, top) => {
  /** @type {{size: number, nodes: TreeNode[]}} */
  const { size, nodes } = lesson.pool[pane.windows[top.call.id]];
  const spans = [top];
  for (const [parent, first, last] of nodes.slice(1)) {
    const span = { ...spans[parent], calls: 0, depth: spans[parent].depth + 1 };
    let step = span.firstStep;
    span.call.body.slice(0, last + 1).forEach(({ steps, inner }, index) => {
      step += steps;
      if (index === first) span.firstStep = step;
      step += inner?.steps ?? 0n;
      if (inner && index >= first) Object.assign(span, { call: inner, calls: span.calls + 1, lastStep: step - 1n });
    });
    spans.push(span);
  }
  return { size, nodes, spans };
};

/** @type {(span: Span, moment: Moment) => "waiting" | "done" | "running" | "stacked"} */
const stateOf = (span, moment) => {
  if (moment.step < span.firstStep) return "waiting";
  if (moment.step > span.lastStep) return "done";
  return span.depth + 1 === moment.visits.length ? "running" : "stacked";
};

/**
 * The top call of each window on the way down to a moment.
 * @param {TreePane} pane
 * @param {Moment} moment
 */
function windowsDownTo(pane, moment) {
  const tops = [spanOf({ call: root, firstStep: 1n }, 0)];
  for (;;) {
    const { nodes, spans } = windowOf(pane, tops[tops.length - 1]);
    const open = spans.find((span, index) => nodes[index][7] && span.firstStep <= moment.step && moment.step <= span.lastStep);
    if (!open || !moment.visits[open.depth]) return tops;
    tops.push(spanOf(moment.visits[open.depth], open.depth));
  }
}

/**
 * @param {TreePane} pane
 * @param {Moment} moment
 * @param {bigint} [explored] The first step of a call to show, in place of the running one.
 * @returns {Drawn & {above?: Span}}
 */
export function drawTree(pane, moment, explored) {
  const tops = windowsDownTo(pane, explored === undefined ? moment : atStep(explored));
  const top = tops[tops.length - 1];
  const { size, nodes, spans } = windowOf(pane, top);
  let [edges, cards] = ["", ""];
  const targets = nodes.map(([parent, , , x, y, width, folded], index) => {
    const [span, place] = [spans[index], { x, y, left: -width / 2, width }];
    const state = stateOf(span, moment);
    const bundle = span.calls > 1 && say("tree.bundle", { count: grouped(span.calls) });
    const label = bundle || (state === "done" ? span.call.doneLabel : span.call.label);
    const line = state === "stacked" || state === "running" ? pane.pen.path : pane.pen.edge;
    if (index > 0) edges += stamp(line, { x1: nodes[parent][3], y1: nodes[parent][4], x2: x, y2: y });
    if (folded) cards += stamp(pane.pen.fold, { ...place, contents: bundle ? "" : span.call.contents });
    cards += stamp(pane.pen[state], { ...place, colour: colourOf(bundle ? 0 : span.call.colour), label, size });
    return { span, name: `${label}, ${say(`tree.${state}`)}`, opens: Boolean(folded) };
  });
  const zoomed = top.depth > 0 ? stamp(pane.zoomed, { text: say("tree.zoomed", { count: top.depth }) }) : "";
  return { extent: pane.extent, drawing: zoomed + edges + cards, targets, above: tops.at(-2) };
}
