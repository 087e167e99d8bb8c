// Picks and places the items of each kind of layer, as `view/layers` does. It knows no pane.

/** @import { Digits, Layer, Log, Rows, Span, Table, TimelineData, Waiting, Windows } from "data.js" */
/** @import { Moment, PlacedItem, Visit } from "player/types.js" */
import { atStep, calls, lastMove, lesson, root } from "player/graph.js";
import { say } from "shared/page.js";
import { pileItems, positionItem } from "shared/piles.js";

/** @typedef {{call: number, depth: number, firstStep: bigint}} Origin Where a window's first call is. */

/**
 * What a table has for a call on the stack or, with none, for the start and the finish.
 * @template T
 * @param {Table<T>} table
 * @param {Visit} [visit]
 * @returns {T}
 */
function pick(table, visit) {
  const { per, picks, entries } = lesson.tables[table];
  const numbers = {
    call: (visit?.call ?? root).id,
    line: visit?.statement.line,
    statement: visit?.statement.id,
  };
  return /** @type {T} */ (entries[picks[numbers[per] ?? 0]]);
}

/**
 * @param {Rows} layer
 * @param {Moment} moment
 * @returns {PlacedItem[]}
 */
function rowItems({ tops, running, waiting, values, folded, empty }, { visits }) {
  if (visits.length === 0) return [empty];
  const tooMany = visits.length - tops.length;
  return tops.slice(-visits.length).map((y, row, used) => {
    const rowsBelow = used.length - 1 - row;
    if (tooMany > 0 && rowsBelow === 1) return { ...folded[tooMany + 1], y };
    const visit = visits[rowsBelow === 0 ? 0 : visits.length - 1 - row];
    const { call, firstStep } = visit;
    return {
      shape: row === 0 ? running : waiting,
      x: 0,
      y,
      values: Object.assign({}, ...values.map((table) => pick(table, visit))),
      target: { call, firstStep, lastStep: firstStep + call.steps - 1n },
    };
  });
}

/**
 * @param {Digits} layer
 * @param {Moment} moment
 */
function digitItems({ digits, countsAhead }, moment) {
  const isAhead = pick(countsAhead, moment.visits.at(-1));
  const bits = [...(moment.moves + BigInt(isAhead)).toString(2)].reverse();
  const items = digits.map(({ zero, one }, place) => (bits[place] === "1" ? one : zero));
  return isAhead || lastMove(moment) ? [...items, digits[bits.indexOf("1")].turned] : items;
}

/**
 * @param {Waiting} layer
 * @param {Moment} moment
 */
function waitingItems({ lines, marks }, { visits }) {
  const waiting = new Set(visits.slice(0, -1).map((visit) => pick(lines, visit)));
  return pick(marks, visits.at(-1))
    .filter(([line]) => waiting.has(line))
    .map(([, mark]) => mark);
}

/**
 * The place of the last of some rising steps that has been reached, or -1.
 * @param {number[]} steps
 * @param {Moment} moment
 */
function lastReached(steps, moment) {
  const now = Number(moment.step);
  return steps.findLastIndex((step) => step <= now);
}

/**
 * @param {TimelineData} layer
 * @param {Moment} moment
 */
function timelineItems({ steps, picks, pictures, items }, moment) {
  return pictures[picks[lastReached(steps, moment)]]?.map((item) => items[item]) ?? [];
}

/**
 * @param {Log} layer
 * @param {Moment} moment
 * @returns {PlacedItem[]}
 */
function logItems({ tops, older, newest, rows, steps, ends }, moment) {
  const [last, letters] = ends[lastReached(steps, moment)] ?? [-1, 0];
  const inView = rows.slice(Math.max(last + 1 - tops.length, 0), last + 1);
  return inView.map((row, index) => {
    const isNewest = index === inView.length - 1;
    const text = isNewest ? [...row].slice(0, letters).join("") : row;
    return { shape: isNewest ? newest : older, x: 0, y: tops[index], values: { text } };
  });
}

/**
 * @param {Span} span
 * @param {Origin} origin
 */
function stepsOf(span, origin) {
  return {
    firstStep: origin.firstStep + BigInt(span.firstStep),
    lastStep: origin.firstStep + BigInt(span.lastStep),
  };
}

/**
 * @param {Span} span
 * @param {Origin} origin
 * @param {Moment} moment
 */
function stateOf(span, origin, moment) {
  const { firstStep, lastStep } = stepsOf(span, origin);
  if (moment.step < firstStep) return "waiting";
  if (moment.step > lastStep) return "done";
  return origin.depth + span.depth + 1 === moment.visits.length ? "running" : "stacked";
}

/**
 * The origin of each window on the way down to a moment.
 * @param {Windows} layer
 * @param {Moment} moment
 */
function windowsDownTo({ byCall }, moment) {
  /** @type {Origin[]} */
  const origins = [{ call: root.id, depth: 0, firstStep: 1n }];
  while (true) {
    const origin = origins[origins.length - 1];
    const isOnStack = (/** @type {Span} */ span) =>
      !["waiting", "done"].includes(stateOf(span, origin, moment));
    const open = byCall[origin.call].spans.find((span) => span.opens && isOnStack(span));
    const visit = open && moment.visits[origin.depth + open.depth];
    if (!visit) return origins;
    origins.push({ call: visit.call.id, depth: origin.depth + open.depth, firstStep: visit.firstStep });
  }
}

/**
 * @param {Windows} layer
 * @param {Moment} moment
 * @param {bigint} [explored]
 * @returns {PlacedItem[]}
 */
function windowItems(layer, moment, explored) {
  const [origin, outer] = windowsDownTo(layer, explored === undefined ? moment : atStep(explored)).reverse();
  const { spans, items } = layer.byCall[origin.call];
  const placed = items.map(({ span: index, item }) => {
    const span = spans[index];
    const state = stateOf(span, origin, moment);
    const target = {
      call: calls[span.call],
      ...stepsOf(span, origin),
      state: say(`tree.${state}`),
      opens: span.opens,
    };
    return { ...item, shape: layer.states[item.shape]?.[state] ?? item.shape, target };
  });
  if (!outer) return placed;
  const target = { call: calls[outer.call], ...stepsOf(layer.byCall[outer.call].spans[0], outer) };
  return [{ ...layer.above[origin.depth - 1], target }, ...placed];
}

/**
 * @param {Layer} layer
 * @param {Moment} moment
 * @param {bigint} [explored] The first step of a call whose window is shown in place of the running one's.
 * @returns {PlacedItem[]}
 */
export function layerItems({ kind, layer }, moment, explored) {
  switch (kind) {
    case "fixed":
      return layer;
    case "running":
      return pick(layer, moment.visits.at(-1));
    case "rows":
      return rowItems(layer, moment);
    case "windows":
      return windowItems(layer, moment, explored);
    case "piles":
      return pileItems(layer, moment.board, lastMove(moment));
    case "position":
      return [positionItem(layer, moment.board)];
    case "digits":
      return digitItems(layer, moment);
    case "waiting":
      return waitingItems(layer, moment);
    case "timeline":
      return timelineItems(layer, moment);
    case "log":
      return logItems(layer, moment);
  }
}
