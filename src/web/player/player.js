// Where the walkthrough is, and the ways of going on from there.

/** @import { Moment } from "player/types.js" */
import { afterMove, atStep, innerCall, lastMoveNumber, lesson, moveNumber, root } from "player/graph.js";
import { animatePanes, drawPanes } from "player/panes.js";
import { element, field, shared } from "shared/page.js";

/** A disk lands before its step is over. */
const SHARE_IN_FLIGHT = 0.9;

/** The ends of the part that this page shows. */
export const firstMoment = atStep(BigInt(lesson.firstStep));
export const lastMoment = atStep(BigInt(lesson.lastStep));

export const player = {
  moment: firstMoment,
  /** The timer of the next step while playing, or 0. */
  timer: 0,
  /** @type {{first: Moment, last: Moment} | null} */
  loop: null,
  /** The first step of a call that the tree shows in place of the running one. @type {bigint | undefined} */
  explored: undefined,
  /** The pane that the keyboard was in when the last redraw replaced its cards. */
  focusedPane: "",
  /** Told after every redraw. @type {(() => void)[]} */
  listeners: [],
  /** May hold a step forward back, by returning true. @type {(next: Moment) => boolean} */
  holds: () => false,
};

function secondsPerStep() {
  return lesson.secondsPerStep / Number(field("speed").value);
}

export function redraw() {
  const focusedCard = document.hasFocus() ? document.querySelector(".call:focus-visible") : null;
  player.focusedPane = focusedCard?.closest("svg")?.id ?? "";
  drawPanes(player.moment, player.explored);
  player.listeners.forEach((listener) => listener());
  player.focusedPane = "";
}

/**
 * @param {Moment} wanted Kept within the page's part.
 * @param {boolean} [animates]
 */
export function show(wanted, animates = false) {
  const before = player.moment;
  const notBeforeFirst = wanted.step < firstMoment.step ? firstMoment : wanted;
  const moment = wanted.step > lastMoment.step ? lastMoment : notBeforeFirst;
  Object.assign(player, { moment, explored: undefined });
  redraw();
  const seconds = Math.min(shared.longestFlight, secondsPerStep() * SHARE_IN_FLIGHT);
  if (animates && moment.step !== before.step) animatePanes(before, moment, seconds);
}

const callStops = lesson.callStops.map(BigInt);

const notedSteps = Object.keys(lesson.notes)
  .map(BigInt)
  .sort((one, other) => Number(one - other));

/** One step on, or a teacher's note on the way there. */
function following() {
  const next = nextStop();
  const noted = notedSteps.find((step) => player.moment.step < step && step < next.step);
  return noted === undefined ? next : atStep(noted);
}

function preceding() {
  const last = lastStop();
  const noted = notedSteps.findLast((step) => last.step < step && step < player.moment.step);
  return noted === undefined ? last : atStep(noted);
}

/** By line, by call or by move. */
function nextStop() {
  const { step, moves } = player.moment;
  const by = field("step-by").value;
  if (by === "line") return atStep(step + 1n > lastMoment.step ? step : step + 1n);
  if (by === "call") return atStep(callStops.find((stop) => stop > step) ?? step);
  return moves < root.moves ? afterMove(moves + 1n) : lastMoment;
}

function lastStop() {
  const { step, moves, statement } = player.moment;
  const by = field("step-by").value;
  if (by === "line") return atStep(step - 1n);
  if (by === "call") return atStep(callStops.findLast((stop) => stop < step) ?? step);
  return afterMove(statement?.action === "move" ? moves - 1n : moves);
}

/** @param {Moment} next */
function advanceTo(next) {
  if (player.moment.step < lastMoment.step && !player.holds(next)) show(next, true);
}

export function pause() {
  clearTimeout(player.timer);
  player.timer = 0;
  element("play").classList.remove("playing");
}

/** Stops playing and goes to a moment. @type {typeof show} */
export const seek = (moment, animates) => {
  pause();
  show(moment, animates);
};

/** @param {() => Moment} next */
const stepping = (next) => () => {
  pause();
  advanceTo(next());
};

export const stepForward = stepping(following);
export const stepInto = stepping(() => atStep(player.moment.step + 1n));
export const stepOver = stepping(() =>
  atStep(player.moment.step + (innerCall(player.moment.statement)?.steps ?? 0n) + 1n),
);
export const stepOut = stepping(() => {
  const visit = player.moment.visits.at(-1);
  return visit ? atStep(visit.firstStep + visit.call.steps) : lastMoment;
});

export function stepBack() {
  seek(preceding(), true);
}

/** @param {number} seconds At the usual speed. */
function playOnAfter(seconds) {
  clearTimeout(player.timer);
  player.timer = window.setTimeout(play, (seconds / Number(field("speed").value)) * 1000);
}

export function play() {
  pause();
  const { loop, moment } = player;
  const [first, last] = loop ? [loop.first, loop.last] : [firstMoment, lastMoment];
  const startsOver = moment.step >= last.step || moment.step < first.step;
  element("play").classList.add("playing");
  playOnAfter(lesson.secondsPerStep);
  if (startsOver) return show(first);
  advanceTo(following());
  const note = lesson.notes[`${player.moment.step}`];
  if (note?.pause || (!loop && player.moment.step >= last.step)) {
    pause();
    player.listeners.forEach((listener) => listener());
  } else if (note && player.timer) {
    playOnAfter(note.seconds);
  }
}

/**
 * How far along the timeline a moment is, from 0 to 1.
 * @param {Moment} moment
 */
export function shareOf(moment) {
  const [first, here, last] = [firstMoment, moment, lastMoment].map(timeOf);
  return last > first ? Math.min(Math.max(Number(here - first) / Number(last - first), 0), 1) : 0;
}

/**
 * The timeline counts moves, or steps where there are no moves.
 * @param {Moment} moment
 */
export function timeOf(moment) {
  return lastMoveNumber > 0n ? moveNumber(moment) : moment.step;
}

/** @param {bigint} time */
export function atTime(time) {
  return lastMoveNumber > 0n ? afterMove(time) : atStep(time);
}
