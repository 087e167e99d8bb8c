// A quiz's answers, which the tab keeps through a reload, or else the course site does.

import { course, outline, questions, storedChoices } from "player/course.js";

/**
 * @typedef {object} Attempt
 * @property {boolean} isOn
 * @property {(number | null)[]} chosen For each question, which of its choices was taken.
 * @property {{step: string, question: number | null} | null} result At a step, the feedback on a
 *   question is on show or, with none, the score.
 */

/** Each quiz has its own place, even if the file is made again under the same name. */
const KEY = `hanoi-lab/quiz/${outline}`;

/** @returns {Attempt} */
export function freshAttempt() {
  return { isOn: false, chosen: questions.map(() => null), result: null };
}

/** @returns {Attempt | null} */
export function savedAttempt() {
  if (course.isPresent) return { isOn: true, chosen: storedChoices(), result: null };
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Attempt} attempt */
export function saveAttempt(attempt) {
  if (course.isPresent) return;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(attempt));
  } catch {
    // Where storage is blocked, the quiz goes on without it.
  }
}
