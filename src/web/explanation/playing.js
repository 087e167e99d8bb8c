// Which cue is on, and the timers that take it through its steps and on to the next.

import { drawStep, explanation, stepsOf } from "explanation/picture.js";

const { cues } = explanation;
export const narration = /** @type {HTMLAudioElement | null} */ (document.getElementById("narration"));

export const state = {
  cue: 0,
  /** How many of its steps are taken. */
  step: 0,
  isPlaying: false,
  /** Whether it was playing, and has stopped at a question. Going on then plays again. */
  isWaiting: false,
  /** Told whenever the cue changes, or playing starts or stops. */
  onChange: () => {},
};

let [stepTimer, cueTimer] = [0, 0];

/** @param {number} seconds Until the next one. */
function takeSteps(seconds) {
  if (state.step === stepsOf(state.cue)) return;
  stepTimer = window.setTimeout(() => {
    drawStep(state.cue, ++state.step, true);
    takeSteps(cues[state.cue].step);
  }, seconds * 1000);
}

function stopTimers() {
  [stepTimer, cueTimer].forEach(clearTimeout);
  narration?.pause();
}

/**
 * @param {number} cue
 * @param {boolean} [animates] Whether it takes its steps one by one. If not, it is shown as it ends.
 */
export function show(cue, animates = false) {
  stopTimers();
  state.cue = Math.min(Math.max(cue, 0), cues.length - 1);
  state.step = animates || state.isPlaying ? 0 : stepsOf(state.cue);
  state.isWaiting = false;
  drawStep(state.cue, state.step, false);
  // Someone who steps by hand does not wait for the words to be read.
  takeSteps(state.isPlaying ? cues[state.cue].lead : 0);
  if (state.isPlaying) playCue();
  state.onChange();
}

function playCue() {
  const { start, end, isQuestion } = cues[state.cue];
  const isLast = state.cue === cues.length - 1;
  if (narration)
    Object.assign(narration, { currentTime: start })
      .play()
      .catch(() => {});
  const goOn = () => (isQuestion || isLast ? pause(!isLast) : show(state.cue + 1));
  cueTimer = window.setTimeout(goOn, (end - start) * 1000);
}

/** @param {boolean} [isWaiting] */
export function pause(isWaiting = false) {
  stopTimers();
  Object.assign(state, { isPlaying: false, isWaiting });
  state.onChange();
}

/** From the start of this cue. After a question it goes on, and after the end it starts again. */
export function play() {
  const next = state.cue === cues.length - 1 ? 0 : state.cue + Number(state.isWaiting);
  state.isPlaying = true;
  show(next);
}

/** A cue that was stopped halfway is finished first. */
export function forward() {
  if (state.isWaiting) play();
  else if (!state.isPlaying && state.step < stepsOf(state.cue)) show(state.cue);
  else if (state.cue < cues.length - 1) show(state.cue + 1, true);
}
