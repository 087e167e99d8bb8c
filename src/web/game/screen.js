// Shows the round: the board, the hand, the counts and the clock.

import { describeBoard, drawDisks, placesOf } from "../shared/board.js";
import { colourOf, element, grouped, project, reducedMotion, say, writeCaption } from "../shared/page.js";
import { labelPegButtons, pegButtons } from "../shared/pegs.js";
import { game, isGuided } from "./guide.js";
import { record } from "./records.js";
import { isWon, milliseconds, round } from "./round.js";
import { setAside } from "./saves.js";

/** Where each disk was last drawn. @type {ReturnType<typeof placesOf>} */
let lastPlaces = new Map();

/** @param {number} time In milliseconds. */
export function clockText(time) {
  const padded = (/** @type {number} */ number) => `${Math.floor(number)}`.padStart(2, "0");
  return `${Math.floor(time / 60_000)}:${padded((time / 1000) % 60)}.${padded((time / 10) % 100)}`;
}

/** @type {(key: string, values?: Parameters<typeof say>[1]) => string} */
export const tell = (key, values) => {
  writeCaption(element("caption"), say(key, values));
  return say(key, values);
};

function describeRecord() {
  const best = record();
  if (!best) return "";
  const values = { time: clockText(best.time), moves: grouped(best.moves) };
  return say(best.isOneGame ? "game.best" : "game.best-apart", values);
}

/** @param {{x: number, y: number}} place */
function translation({ x, y }) {
  return `translate(${x}px,${y}px)`;
}

/**
 * @param {object} [options]
 * @param {string} [options.marks] Drawn behind the disks.
 * @param {number} [options.dragged] The x of a dragged hand.
 * @param {boolean} [options.glides] Whether a disk glides from where it was last drawn.
 */
export function drawRound({ marks = "", dragged, glides = false } = {}) {
  const [{ board, hand, holding, made, undone, size }, pane] = [round, round.size.board];
  const [places, held] = [placesOf(pane, board), holding === null ? 0 : board.indexOf(holding) + 1];
  const grip = { x: dragged ?? pane.pegs[hand], y: pane.cruise };
  if (held) places.set(held, grip);
  project(element("board"), pane.extent, pane.scenery + marks + drawDisks(pane, places, held));
  for (const [disk, place] of glides && !reducedMotion.matches ? places : []) {
    const last = lastPlaces.get(disk) ?? place;
    const way = [last, { ...last, y: Math.min(last.y, grip.y) }, { ...place, y: grip.y }, place].map(translation);
    if (way[0] !== way[3]) element("board").querySelector(`[data-disk="${disk}"]`)?.animate({ transform: [...new Set(way)] }, 130);
  }
  lastPlaces = places;

  element("sky").setAttribute("viewBox", `0 0 ${pane.extent.width} ${pane.extent.height}`);
  const lift = (pane.levels[0] - pane.levels[1]) / 2 + (held ? -1 : 8);
  Object.assign(element("hand").style, { transform: translation({ ...grip, y: grip.y - lift }), transitionDuration: dragged ? "0s" : "" });
  element("board").ariaLabel = describeBoard(board);
  labelPegButtons(board, holding);
  const isFocusOnPeg = document.hasFocus() && element("pegs").contains(document.activeElement);
  if (isFocusOnPeg) pegButtons()[hand].focus({ preventScroll: true });

  element("title").textContent = document.title = size.title;
  element("disks").textContent = say("game.disks", { disks: board.length });
  element("moves").textContent = say(size.isProven ? "game.moves" : "game.moves-unproven", { moves: grouped(made.length), fewest: grouped(BigInt(size.fewest)) });
  element("best").textContent = describeRecord();
  element("page").classList.toggle("won", isWon());
  const canHelp = !isWon() && isGuided(board);
  const usable = {
    undo: round.finishedFrom !== null || (!isWon() && made.length + setAside.earlier.length > 0),
    redo: undone.length + setAside.later.length > 0,
    hint: canHelp,
    finish: canHelp,
  };
  for (const [id, isUsable] of Object.entries(usable)) element(id).ariaDisabled = `${!isUsable}`;
  tick();
}

let nextTick = 0;

function tick() {
  cancelAnimationFrame(nextTick);
  element("clock").textContent = clockText(milliseconds());
  if (round.started !== null && round.ended === null) nextTick = requestAnimationFrame(tick);
}

export function celebrate() {
  for (let piece = 0; piece < 60 && !reducedMotion.matches; piece++) {
    const scrap = element("confetti").appendChild(document.createElement("i"));
    const [across, up] = [Math.random() * 600 - 300, -60 - Math.random() * 160];
    scrap.style.background = colourOf(1 + (piece % 7));
    const translate = ["0 0", `${across * 0.6}px ${up}px`, `${across}px 120px`];
    const flight = scrap.animate({ translate, rotate: ["0turn", `${across / 60}turn`], opacity: [1, 1, 0] }, { duration: 1400, easing: "ease-out" });
    flight.onfinish = () => scrap.remove();
  }
}

element("hand").innerHTML = game.hand;
