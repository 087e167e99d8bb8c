// After a win: the moves again, with those marked that brought the goal no closer.

/** @import { Board, Move } from "data.js" */
import { describeBoard, valuesOf } from "shared/board.js";
import { drawItems, fly } from "shared/items.js";
import { element, field, grouped, say } from "shared/page.js";
import { pileItems, positionItem } from "shared/piles.js";
import { after, distanceOf, isGuided } from "game/guide.js";
import { round } from "game/round.js";
import { tell } from "game/screen.js";
import { cancelStep, scheduleStep } from "game/timer.js";

/** The board at the start and after each move. @type {Board[]} */
let boards = [];
/** The numbers of the moves that brought the goal no closer. @type {Set<number>} */
let detours = new Set();
let shownMove = 0;

/** Waste is counted as `hanoi check` counts it: the moves made, less the fewest possible. */
function describeWaste() {
  const { made, size } = round;
  if (!size.isProven) return "";
  const fewest = isGuided(size.start) ? distanceOf(size.start) : Number(size.fewest);
  const wasted = made.length - fewest;
  if (wasted === 0) return say("game.no-waste");
  const counts = { wasted: grouped(wasted), moves: grouped(made.length), fewest: grouped(fewest) };
  const sentences = [say("game.wasted", counts)];
  if (detours.size > 0) sentences.push(say("game.waste", { count: grouped(detours.size) }));
  if (detours.size > 0 && detours.size < wasted) sentences.push(say("game.way-back"));
  return sentences.join(" ");
}

export function prepareReplay() {
  const { made, size } = round;
  boards = [size.start];
  for (const move of made) boards.push(after(boards[boards.length - 1], move));
  const left = isGuided(size.start) ? boards.map(distanceOf) : [];
  detours = new Set(left.flatMap((distance, number) => (distance >= left[number - 1] ? [number] : [])));

  const shares = new Set([...detours].map((number) => Math.round((400 * number) / made.length) / 4));
  element("wasted").innerHTML = [...shares].map((share) => `<i style="left:${share}%"></i>`).join("");
  element("waste").textContent = describeWaste();
  const letter = (/** @type {number} */ peg) => String.fromCharCode(65 + peg);
  field("list").value = made
    .map(({ disk, from, to }, index) =>
      say("game.listed", { number: index + 1, disk, from: letter(from), to: letter(to) }),
    )
    .join("\n");
  Object.assign(field("scrub"), { max: made.length, value: (shownMove = made.length) });

  element("graph").toggleAttribute("hidden", !size.graph);
  drawGraph(size.goal);
}

/**
 * The player's way through all the positions, with one of them marked.
 * @param {Board} marked
 */
function drawGraph(marked) {
  const { graph } = round.size;
  if (!graph) return;
  const points = boards.map((board) => positionItem(graph.here, board)).map(({ x, y }) => `${x},${y}`);
  const way = { shape: graph.way, x: 0, y: 0, values: { points: points.join(" ") } };
  drawItems(element("graph"), graph, [graph.edges, way, graph.nodes, positionItem(graph.here, marked)]);
}

/** @param {Move} move */
function trailOf({ disk, from, to }) {
  const { trails, trailLabels } = round.size.board;
  return { ...trails[from][to], values: { ...trails[from][to].values, label: trailLabels[disk - 1] } };
}

/** @param {number} wanted The move to show, or 0 for the start. */
export function replayMove(wanted) {
  cancelStep();
  const { made, size } = round;
  const [number, pane] = [Math.min(Math.max(wanted, 0), made.length), size.board];
  const [board, move] = [boards[number], made[number - 1]];
  const disks = pileItems(pane.piles, board, move);
  drawItems(element("board"), pane, [...pane.background, ...(move ? [trailOf(move)] : []), ...disks]);
  if (Math.abs(number - shownMove) === 1)
    fly(element("board"), pileItems(pane.piles, boards[shownMove]), disks, 0.5);
  drawGraph(board);
  element("board").ariaLabel = describeBoard(board);
  field("scrub").value = `${(shownMove = number)}`;
  const key = detours.has(number) ? "game.replay-wasted" : "game.replay-move";
  if (move) tell(key, { ...valuesOf(move), number: grouped(number) });
  else tell("game.replay-start");
}

/** @param {number} change */
export function stepReplay(change) {
  replayMove(shownMove + change);
}

export function playReplay(number = 0) {
  replayMove(number);
  if (number < round.made.length)
    scheduleStep(() => playReplay(number + 1), detours.has(number) ? 1600 : 700);
}

export async function copyMoves() {
  try {
    await navigator.clipboard.writeText(field("list").value);
    tell("game.copied");
  } catch {
    // Pages on plain http have no clipboard API, and a frame may be refused it.
    field("list").focus();
    field("list").select();
    tell(document.execCommand("copy") ? "game.copied" : "game.copy-by-hand");
  }
}
