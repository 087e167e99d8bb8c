// Makes questions from the call graph. Each wrong choice is what one misconception would predict.

/** @import { Call, Choice, Moment, Question } from "./types.js" */
import { grouped, say } from "../shared/page.js";
import { atStep, lesson } from "./graph.js";
import { lineOf } from "./panes.js";

const OF_EACH_KIND = 3;
/** How far ahead questions are looked for. */
const STEPS_SEARCHED = 600n;

/** @param {Call} call */
function subCalls(call) {
  return call.body.flatMap(({ action, inner }) => (action === "call" && inner ? [inner] : []));
}

/** @param {Call} call */
function argumentsOf(call) {
  return lesson.functions[call.function].parameters.map((name) => call.values[name]);
}

/**
 * Real calls and made-up ones are written the same way, or the real one would stand out.
 * @param {Call} call
 */
function written(call, list = argumentsOf(call)) {
  return `${lesson.functions[call.function].name}(${list.join(", ")})`;
}

/** @type {(moment: Moment) => Omit<Question, "kind" | "moment"> | false} */
const aboutMove = (moment) => {
  const { statement, visits } = atStep(moment.step + 1n);
  const move = statement?.action === "move" && statement.move;
  return !!move && { move, values: { call: visits.at(-1)?.call.values.call ?? "" }, choices: [] };
};

/** @type {typeof aboutMove} */
const aboutArguments = ({ statement, visits }) => {
  const [call, callee] = [visits.at(-1)?.call, statement?.action === "call" && statement.callee];
  if (!call || !callee || callee.idle) return false;
  const [mine, theirs] = [argumentsOf(call), argumentsOf(callee)];
  /** @type {Choice[]} */
  const choices = [
    [written(callee), "right"],
    [written(call), "same"],
    ...subCalls(call).map((other) => /** @type {Choice} */ ([written(other), "other-call"])),
  ];
  if (call.roles.some(Boolean) && mine.length === theirs.length) {
    choices.splice(1, 1, [written(callee, [theirs[0], ...mine.slice(1)]), "unswapped"], [written(callee, [mine[0], ...theirs.slice(1)]), "unshrunk"]);
  }
  choices.push(...subCalls(callee).slice(0, 1).map((deeper) => /** @type {Choice} */ ([written(deeper), "too-deep"])));
  return { values: { call: call.values.call, answer: written(callee) }, choices };
};

/** @type {typeof aboutMove} */
const aboutReturn = ({ statement, visits }) => {
  const [caller, callee] = visits.slice(-2);
  if (statement?.action !== "return" || !callee || callee.call.idle) return false;
  const [call, line] = [caller.call.values.call, lineOf(caller)];
  const answer = say(line ? "quiz.return.after-line" : "quiz.return.after-call", { call, line: line ?? "" });
  /** @type {Choice[]} */
  const choices = [[answer, "right"], [say("quiz.return.from-top", { call }), "restart"], [say("quiz.return.none"), "ends"]];
  for (const other of caller.call.body.filter(({ action }) => action === "call" && line)) {
    choices.push([say("quiz.return.after-line", { call, line: lineOf({ ...caller, statement: other }) ?? "" }), "other-line"]);
  }
  choices.push([say("quiz.return.from-top", { call: callee.call.values.call }), "loop"]);
  return { values: { call: callee.call.values.call, answer }, choices };
};

/** @type {typeof aboutMove} */
const aboutCount = ({ statement, visits }) => {
  const call = visits.at(-1)?.call;
  if (statement?.action !== "enter" || !call || call.moves < 2n || !subCalls(call).length) return false;
  const [calls, own] = [subCalls(call), BigInt(call.body.filter(({ action }) => action === "move").length)];
  /** @type {[bigint, string][]} */
  const counts = [
    [call.moves, "right"],
    [own, "own"],
    [own + (calls[0]?.moves ?? 0n), "first"],
    [call.moves - own, "smaller"],
    [BigInt(call.effect.filter(() => true).length), "each-once"],
  ];
  const choices = counts.filter(([count]) => count > 0n).map(([count, why]) => /** @type {Choice} */ ([grouped(count), why]));
  return { values: { call: call.values.call, answer: grouped(call.moves) }, choices };
};

/**
 * Up to four different choices, in an order that depends on the step alone.
 * @type {(choices: Choice[], step: bigint) => Choice[]}
 */
const mixed = (choices, step) => {
  const distinct = choices.filter(([text], index) => choices.findIndex(([other]) => other === text) === index).slice(0, 4);
  const turn = Number((step * 2654435761n >> 13n) % BigInt(distinct.length || 1));
  return [...distinct.slice(turn), ...distinct.slice(0, turn)];
};

/**
 * A few questions of each kind, spread over the steps ahead.
 * @param {bigint} first
 * @param {bigint} last
 * @param {boolean} hasBoard
 */
export function planQuestions(first, last, hasBoard) {
  /** @type {Moment[]} */
  const moments = [];
  for (let step = first; step < last && step < first + STEPS_SEARCHED; step++) moments.push(atStep(step));
  /** @type {Question[]} */
  const planned = [];
  const kinds = { count: aboutCount, arguments: aboutArguments, return: aboutReturn, ...(hasBoard && { move: aboutMove }) };
  for (const [kind, ask] of Object.entries(kinds)) {
    const possible = moments.flatMap((moment) => {
      const found = !planned.some((taken) => taken.moment === moment) && ask(moment);
      const question = found && { ...found, kind, moment, choices: mixed(found.choices, moment.step) };
      return question && (question.move || question.choices.length > 1) ? [question] : [];
    });
    const stride = Math.max(possible.length / OF_EACH_KIND, 1);
    for (let index = 0; index < possible.length - 0.01; index += stride) planned.push(possible[Math.floor(index)]);
  }
  return planned.sort((one, other) => Number(one.moment.step - other.moment.step));
}
