// Predict mode: the walkthrough stops at each of Rust's questions, and asks before it shows.

/** @import { Question } from "data.js" */
import { freshAttempt, saveAttempt, savedAttempt } from "player/answers.js";
import { course, questions, reportAnswer } from "player/course.js";
import { atStep, lesson } from "player/graph.js";
import { paneWithPiles, showPanes } from "player/panes.js";
import { player, redraw, seek } from "player/player.js";
import { offerToSave } from "player/result.js";
import { element, say, writeCaption } from "shared/page.js";
import { labelPegButtons, makePegButtons } from "shared/pegs.js";

let attempt = freshAttempt();
/** The peg that the answer's move starts from, once it is chosen. @type {number | null} */
let chosenPeg = null;

function unanswered() {
  return questions.filter((_, number) => attempt.chosen[number] === null);
}

/** @param {Question} question */
function choiceFor(question) {
  return question.choices[attempt.chosen[questions.indexOf(question)] ?? -1];
}

/** @param {{text: string, action: () => void}[]} choices */
function offer(choices) {
  const hadFocus = document.activeElement?.closest("#quiz, #pegs");
  const buttons = choices.map(({ text, action }) => {
    // The second click of a double click would land on the next button.
    const onclick = (/** @type {MouseEvent} */ event) => event.detail > 1 || action();
    return Object.assign(document.createElement("button"), { textContent: text, onclick });
  });
  element("quiz").replaceChildren(...buttons);
  const first = /** @type {HTMLElement | null} */ (buttons[0] ?? document.querySelector("#pegs rect"));
  if (hadFocus) first?.focus({ preventScroll: true });
}

/**
 * @param {Question} question
 * @param {number} choice
 */
function answer(question, choice) {
  const number = questions.indexOf(question);
  attempt.chosen[number] = choice;
  reportAnswer(attempt.chosen, number);
  attempt.result = { step: question.answerStep, question: number };
  seek(atStep(BigInt(question.answerStep)), true);
}

/**
 * @param {Question} question
 * @param {number} peg
 */
function choosePeg(question, peg) {
  const choice = question.choices.findIndex(({ pegs }) => pegs?.from === chosenPeg && pegs?.to === peg);
  if (choice >= 0) return answer(question, choice);
  chosenPeg = chosenPeg === peg ? null : peg;
  labelPegButtons(player.moment.board, chosenPeg);
}

/** @param {Question} question */
function ask(question) {
  const place = { number: questions.indexOf(question) + 1, count: questions.length };
  writeCaption(element("caption"), `${question.prompt} ${say("quiz.place", place)}`);
  const board = question.choices[0].pegs && paneWithPiles();
  if (!board)
    return offer(
      question.choices.map(({ text }, choice) => ({ text, action: () => answer(question, choice) })),
    );
  chosenPeg = null;
  makePegButtons(board.drawing, board.piles, (peg) => choosePeg(question, peg));
  labelPegButtons(player.moment.board, null);
  offer([]);
}

/** @param {Question} question */
function goTo(question) {
  attempt.result = null;
  seek(atStep(BigInt(question.step)), true);
}

function showScore() {
  const tally = (/** @type {Question[]} */ some) => {
    return { right: some.filter((question) => choiceFor(question)?.isRight).length, asked: some.length };
  };
  const kinds = [...new Set(questions.map(({ kind }) => kind))].sort();
  const lines = kinds.map((kind) =>
    say(`quiz.${kind}.score`, tally(questions.filter((own) => own.kind === kind))),
  );
  const headline = say(questions.length > 0 ? "quiz.score" : "quiz.nothing", tally(questions));
  const delivery = course.isPresent ? ` ${say(`quiz.${course.delivery}`)}` : "";
  writeCaption(element("caption"), [headline + delivery, ...lines].join("\n"));
  const canSave = questions.length > 0 && course.delivery !== "sent";
  const save = { text: say("quiz.save"), action: () => offerToSave([headline, ...lines], attempt.chosen) };
  offer([
    ...(canSave ? [save] : []),
    { text: say("quiz.again"), action: startAgain },
    { text: say("quiz.leave"), action: toggleQuiz },
  ]);
}

function askForScore() {
  attempt.result = { step: `${player.moment.step}`, question: null };
  redraw();
}

/** The first open question after the one just answered or, if there was none, from this step on. */
function nextQuestion() {
  const last = attempt.result?.question ?? null;
  const isAhead = (/** @type {Question} */ question) => {
    return last === null ? BigInt(question.step) >= player.moment.step : questions.indexOf(question) > last;
  };
  return unanswered().find(isAhead) ?? unanswered().at(0);
}

function goOn() {
  const next = nextQuestion();
  if (next) goTo(next);
  else askForScore();
}

function updateQuiz() {
  const step = `${player.moment.step}`;
  if (attempt.result?.step !== step) attempt.result = null;
  const { isOn, result } = attempt;
  const open = isOn && !result ? unanswered().find((question) => question.step === step) : undefined;
  saveAttempt(attempt);
  showPanes(open);
  element("page").classList.toggle("quizzing", isOn);
  element("page").dataset.asks = open?.kind ?? "";
  element("predict").ariaPressed = `${isOn}`;
  if (!isOn) return;
  if (open) return ask(open);
  if (result?.question === null) return showScore();
  if (result) writeCaption(element("caption"), choiceFor(questions[result.question]).feedback);
  offer([{ text: say(unanswered().length > 0 ? "quiz.next" : "quiz.see-score"), action: goOn }]);
}

function startAgain() {
  attempt = { ...freshAttempt(), isOn: true };
  course.delivery = "practice";
  if (questions.length > 0) goTo(questions[0]);
  else askForScore();
}

/** A quiz that was left unfinished goes on, and a finished one starts again. */
export function toggleQuiz() {
  attempt.isOn = !attempt.isOn;
  if (!attempt.isOn) redraw();
  else if (unanswered().length === 0) startAgain();
  else goOn();
}

/** Takes up the quiz where a reload left it. It must run before the first redraw, which saves. */
export function resumeQuiz() {
  const saved = savedAttempt();
  const hasAnswers = saved?.chosen.some((choice) => choice !== null);
  if (saved && hasAnswers) attempt = saved;
  if (attempt.isOn && attempt.result) seek(atStep(BigInt(attempt.result.step)));
  else if (attempt.isOn) goOn();
  else if (lesson.opensAt === "quiz" && !hasAnswers) startAgain();
  return attempt.isOn;
}

// Stepping and playing stop at each question that has no answer yet.
player.holds = (next) => {
  const steps = attempt.isOn ? unanswered().map(({ step }) => BigInt(step)) : [];
  const passed = steps.filter((step) => player.moment.step <= step && step <= next.step);
  if (passed.length === 0) return false;
  attempt.result = null;
  seek(atStep(passed.reduce((earliest, step) => (step < earliest ? step : earliest))), true);
  return true;
};
player.listeners.push(updateQuiz);
