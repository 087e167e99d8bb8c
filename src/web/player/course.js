// The course site that a packaged quiz runs in, reached through SCORM 1.2's run-time.

/** @import { Question } from "data.js" */
import { lesson } from "player/graph.js";

/**
 * @typedef {object} RunTime Each method but `LMSGetValue` returns "true" or "false".
 * @property {(nothing: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(nothing: "") => string} LMSCommit
 * @property {(nothing: "") => string} LMSFinish
 */

const LONGEST_VALUE = 255;

/**
 * The format puts it in a window above the page, or above the window that opened the page.
 * @param {Window | null} start
 * @returns {RunTime | null}
 */
function runTimeFrom(start) {
  try {
    return (
      start && (Reflect.get(start, "API") ?? (start.parent === start ? null : runTimeFrom(start.parent)))
    );
  } catch {
    // That window belongs to another site.
    return null;
  }
}

function connect() {
  const found = runTimeFrom(window) ?? runTimeFrom(window.top?.opener ?? null);
  return found && `${found.LMSInitialize("")}` === "true" ? found : null;
}

const runTime = lesson.courseQuizzes.length > 0 ? connect() : null;
const get = (/** @type {string} */ name) => `${runTime?.LMSGetValue(name) ?? ""}`;

/** Whether the site has taken everything since the last commit. */
let isAllTaken = true;

/**
 * @param {string} name
 * @param {string | number} value
 */
function set(name, value) {
  if (`${runTime?.LMSSetValue(name, `${value}`)}` !== "true") isAllTaken = false;
}

/** FNV-1a. @param {string} text */
function hash(text) {
  const addByte = (/** @type {number} */ sum, /** @type {number} */ byte) =>
    Math.imul(sum ^ byte, 16777619) >>> 0;
  return new TextEncoder().encode(text).reduce(addByte, 2166136261);
}

/** On a course site, each student always gets the same one of its quizzes. */
export const questions = runTime
  ? lesson.courseQuizzes[hash(get("cmi.core.student_id")) % lesson.courseQuizzes.length]
  : lesson.questions;
/** It tells this quiz from any other. */
export const outline = JSON.stringify(
  questions.map(({ step, choices }) => [step, choices.map(({ text }) => text)]),
);

const isFinished = ["completed", "passed", "failed"].includes(get("cmi.core.lesson_status"));
const isForLooking = ["browse", "review"].includes(get("cmi.core.lesson_mode"));

export const course = {
  isPresent: runTime !== null,
  /** After one finished attempt the student has seen the answers, so later ones are not reported. */
  isReporting: runTime !== null && !isFinished && !isForLooking,
  /** What became of this attempt. @type {"sent" | "unsent" | "practice"} */
  delivery: "practice",
};

/** The choices that the site has for this very quiz. @returns {(number | null)[]} */
export function storedChoices() {
  const [quiz, ...choices] = get("cmi.suspend_data").split(",");
  return questions.map((_, number) =>
    quiz === `${hash(outline)}` && choices[number] ? +choices[number] : null,
  );
}

/** @param {string} text */
function cutShort(text) {
  return text.slice(0, LONGEST_VALUE).toWellFormed();
}

/**
 * A "choice" may only be one letter, so the answers' words go as "fill-in".
 * @param {Question} question
 * @param {number} choice
 */
function addInteraction(question, choice) {
  const place = `cmi.interactions.${Number(get("cmi.interactions._count"))}`;
  const right = question.choices.find(({ isRight }) => isRight);
  set(`${place}.id`, `${question.kind}-at-step-${question.step}`);
  set(`${place}.type`, "fill-in");
  set(`${place}.correct_responses.0.pattern`, cutShort(right?.text ?? ""));
  set(`${place}.student_response`, cutShort(question.choices[choice].text));
  set(`${place}.result`, question.choices[choice].isRight ? "correct" : "wrong");
}

/**
 * Tells the site of one more answer, and of the attempt so far.
 * @param {(number | null)[]} chosen
 * @param {number} number
 */
export function reportAnswer(chosen, number) {
  if (!course.isReporting) return;
  const right = questions.filter(({ choices }, own) => choices[chosen[own] ?? -1]?.isRight).length;
  const isComplete = !chosen.includes(null);
  isAllTaken = true;
  addInteraction(questions[number], chosen[number] ?? 0);
  set("cmi.suspend_data", [hash(outline), ...chosen].join(","));
  set("cmi.core.score.min", 0);
  set("cmi.core.score.max", 100);
  set("cmi.core.score.raw", Math.round((100 * right) / questions.length));
  set("cmi.core.lesson_status", isComplete ? "completed" : "incomplete");
  set("cmi.core.exit", isComplete ? "" : "suspend");
  course.delivery = `${runTime?.LMSCommit("")}` === "true" && isAllTaken ? "sent" : "unsent";
  course.isReporting = !isComplete;
}

if (course.isReporting) {
  set("cmi.core.lesson_status", "incomplete");
  set("cmi.core.exit", "suspend");
}
if (runTime) {
  addEventListener("pagehide", () => {
    if (!isForLooking) set("cmi.core.session_time", new Date(performance.now()).toISOString().slice(11, 19));
    runTime.LMSFinish("");
  });
}
