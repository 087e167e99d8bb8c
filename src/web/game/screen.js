// Shows the round: the board, the hand, the counts and the clock.

/** @import { Item } from "data.js" */
import { describeBoard } from "shared/board.js";
import { drawItems, movedItems, translation } from "shared/items.js";
import { element, grouped, reducedMotion, say, writeCaption } from "shared/page.js";
import { labelPegButtons, pegButtons } from "shared/pegs.js";
import { pileItems } from "shared/piles.js";
import { game, isGuided } from "game/guide.js";
import { record } from "game/records.js";
import { isWon, milliseconds, round } from "game/round.js";
import { setAside } from "game/saves.js";

const GLIDE_MILLISECONDS = 130;

/** The disks as they were last drawn. @type {Item[]} */
let lastDisks = [];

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

/** The hand holds a disk at the height where disks fly. */
export function handHeight() {
  return round.size.board.piles.pieces[0].moved.key?.cruise ?? 0;
}

/**
 * Up to the hand's height, across, and down.
 * @param {Item[]} disks
 */
function glideTo(disks) {
  if (reducedMotion.matches) return;
  for (const { drawn, start, end, cruise } of movedItems(element("board"), lastDisks, disks)) {
    const way = [start, { ...start, y: Math.min(start.y, cruise) }, { ...end, y: cruise }, end].map(
      translation,
    );
    drawn.animate({ transform: [...new Set(way)] }, GLIDE_MILLISECONDS);
  }
}

/**
 * @param {object} [options]
 * @param {Item[]} [options.marks] Drawn behind the disks.
 * @param {number} [options.dragged] The x of a dragged hand.
 * @param {boolean} [options.glides] Whether a disk glides from where it was last drawn.
 */
export function drawRound({ marks = [], dragged, glides = false } = {}) {
  const { board, hand, holding, size } = round;
  const { extent, background, piles } = size.board;
  const held = holding === null ? 0 : board.indexOf(holding) + 1;
  const grip = { x: dragged ?? piles.columns[hand], y: handHeight() };
  const withHeld = (/** @type {Item} */ disk) =>
    disk.key?.id === held ? { ...piles.pieces[held - 1].moved, ...grip } : disk;
  const disks = pileItems(piles, board).map(withHeld);
  drawItems(element("board"), size.board, [...background, ...marks, ...disks]);
  if (glides) glideTo(disks);
  lastDisks = disks;

  // The hand's fingers touch a held disk's top, and otherwise hover above it.
  const lift = (piles.levels[0] - piles.levels[1]) / 2 + (held ? -1 : 8);
  element("hand-layer").setAttribute("viewBox", `0 0 ${extent.width} ${extent.height}`);
  const { style } = element("hand");
  const hasNoPlaceYet = style.transform === "";
  style.transitionDuration = dragged || hasNoPlaceYet ? "0s" : "";
  style.transform = translation({ ...grip, y: grip.y - lift });
  element("board").ariaLabel = describeBoard(board);
  labelPegButtons(board, holding);
  const isFocusOnPeg = document.hasFocus() && element("pegs").contains(document.activeElement);
  if (isFocusOnPeg) pegButtons()[hand].focus({ preventScroll: true });
  drawCounts();
}

function drawCounts() {
  const { board, made, undone, size } = round;
  element("title").textContent = document.title = size.title;
  element("disks").textContent = say("game.disks", { disks: board.length });
  element("moves").textContent = say(size.isProven ? "game.moves" : "game.moves-unproven", {
    moves: grouped(made.length),
    fewest: grouped(BigInt(size.fewest)),
  });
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
    scrap.style.background = game.confetti[piece % game.confetti.length];
    const translate = ["0 0", `${across * 0.6}px ${up}px`, `${across}px 120px`];
    const flight = scrap.animate(
      { translate, rotate: ["0turn", `${across / 60}turn`], opacity: [1, 1, 0] },
      { duration: 1400, easing: "ease-out" },
    );
    flight.onfinish = () => scrap.remove();
  }
}

element("hand").innerHTML = game.hand;
for (const part of document.querySelectorAll("[data-tells]"))
  part.toggleAttribute("hidden", game.isForDiscovery);
