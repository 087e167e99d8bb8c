// Predict mode: the walkthrough stops and asks before it shows.

/** @import { Question } from "./types.js" */
import { brokenRule, valuesOf } from "../shared/board.js";
import { element, field, say, writeCaption } from "../shared/page.js";
import { labelPegButtons, makePegButtons } from "../shared/pegs.js";
import { atStep } from "./graph.js";
import { panesForScreen } from "./panes.js";
import { firstMoment, lastMoment, player, redraw, seek } from "./player.js";
import { planQuestions } from "./questions.js";

/** @type {Question[] | null} */
let questions = null;
/** An unfinished quiz goes on if it is switched on again at the same step. @type {{questions: Question[], step: bigint} | null} */
let setAside = null;
/** The peg that the answer's move starts from, once it is chosen. @type {number | null} */
let chosenPeg = null;

function openQuestion() {
  return questions?.find(({ moment, isRight }) => isRight === undefined && moment.step === player.moment.step);
}

/** @param {[text: string | number, action: () => void][]} buttons */
function offer(buttons) {
  const hadFocus = element("quiz").contains(document.activeElement) || element("pegs").contains(document.activeElement);
  const make = (/** @type {typeof buttons[0]} */ [textContent, action]) =>
    // The second click of a double click would land on the next button.
    Object.assign(document.createElement("button"), { textContent, onclick: (/** @type {MouseEvent} */ event) => event.detail > 1 || action() });
  element("quiz").replaceChildren(...buttons.map(make));
  if (hadFocus) (element("quiz").querySelector("button") ?? element("pegs").querySelector("rect"))?.focus({ preventScroll: true });
}

/** @type {(question: Question, why: string) => void} */
const answer = (question, why) => {
  question.isRight = why === "right";
  // The next step shows the answer, except for a count, which the explanation gives.
  seek(question.kind === "count" ? question.moment : atStep(question.moment.step + 1n), true);
  const verdict = say(question.isRight ? "quiz.right" : "quiz.wrong", question.values);
  writeCaption(element("caption"), `${verdict}\n${say(`quiz.${question.kind}.${why}`, question.values)}`);
  invite();
};

/** @param {number} peg */
function choosePeg(peg) {
  const question = openQuestion();
  if (!question?.move) return;
  if (chosenPeg === null || chosenPeg === peg) {
    chosenPeg = chosenPeg === peg ? null : peg;
    return labelPegButtons(player.moment.board, chosenPeg);
  }
  const { from, to } = question.move;
  const isIllegal = brokenRule(player.moment.board, chosenPeg, peg);
  question.values.answer = say("quiz.move.answer", valuesOf(question.move));
  answer(question, isIllegal ? "illegal" : chosenPeg !== from ? "other-disk" : peg !== to ? "other-peg" : "right");
}

function showScore() {
  const tally = (/** @type {Question[]} */ some) => ({ right: some.filter(({ isRight }) => isRight).length, asked: some.length });
  const all = questions ?? [];
  const kinds = [...new Set(all.map(({ kind }) => kind))].sort();
  const lines = kinds.map((kind) => say(`quiz.${kind}.score`, tally(all.filter((question) => question.kind === kind))));
  writeCaption(element("caption"), [say(all.length ? "quiz.score" : "quiz.nothing", tally(all)), ...lines].join("\n"));
  offer([[say("quiz.again"), () => startQuiz(firstMoment.step)], [say("quiz.leave"), toggleQuiz]]);
}

/** Offers the way on: to the next question, or to the score. */
function invite() {
  const next = questions?.find(({ isRight }) => isRight === undefined);
  offer([next ? [say("quiz.next"), () => seek(next.moment, true)] : [say("quiz.see-score"), showScore]]);
  element("page").dataset.asks = "";
}

function updateQuiz() {
  element("page").classList.toggle("quizzing", questions !== null);
  element("predict").ariaPressed = `${questions !== null}`;
  const question = openQuestion();
  element("page").dataset.asks = question?.kind ?? "";
  if (!questions) return;
  if (!question) return invite();
  const place = { number: questions.indexOf(question) + 1, count: questions.length };
  writeCaption(element("caption"), `${say(`quiz.${question.kind}.ask`, question.values)} ${say("quiz.place", place)}`);
  if (question.move) {
    chosenPeg = null;
    makePegButtons(panesForScreen().board, choosePeg);
    labelPegButtons(player.moment.board, null);
  }
  offer(question.choices.map(([text, why]) => [text, () => answer(question, why)]));
}

/** @param {bigint} step */
function startQuiz(step) {
  questions = planQuestions(step, lastMoment.step, field("show-board").checked);
  seek(questions[0]?.moment ?? player.moment);
  if (!questions.length) showScore();
}

export function toggleQuiz() {
  const { step } = player.moment;
  if (questions) {
    setAside = questions.some(({ isRight }) => isRight === undefined) ? { questions, step } : null;
    questions = null;
  } else if (setAside?.step === step) {
    questions = setAside.questions;
  } else {
    return startQuiz(step < lastMoment.step ? step : firstMoment.step);
  }
  redraw();
}

// Stepping and playing stop at each question that has no answer yet.
player.holds = (next) => {
  const due = questions?.find(({ moment, isRight }) => isRight === undefined && player.moment.step <= moment.step && moment.step <= next.step);
  if (due) seek(due.moment, true);
  return Boolean(due);
};
player.listeners.push(updateQuiz);
