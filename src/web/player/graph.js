// The call graph, and the walk down it to any moment. It mirrors `run/moment.rs`, in BigInt.

/** @import { Call, Lesson, Moment, Span, Statement, Visit } from "./types.js" */
import { pageData } from "../shared/page.js";

/** @type {Lesson} */
export const lesson = pageData;
/** @type {Call[]} */
export const calls = [];
for (const row of lesson.calls) calls.push(readCall(row));
export const root = calls[lesson.root];
export const lastStep = root.steps + (lesson.closing ? 1n : 0n);

/** @param {number} packed */
function readMove(packed) {
  return { disk: packed >> 6, from: (packed >> 3) & 7, to: packed & 7 };
}

/**
 * See `web/data.rs`.
 * @param {number[]} row
 * @returns {Call}
 */
function readCall([functionIndex, colour, idle, ...numbers]) {
  const [label, doneLabel, contents, roles, names] = numbers.slice(0, 5).map((place) => lesson.pool[place]);
  const values = Object.fromEntries(names.map((/** @type {string} */ name, /** @type {number} */ index) => [name, lesson.pool[numbers[5 + index]]]).reverse());
  /** @type {Call} */
  const call = { id: calls.length, function: functionIndex, colour, idle: Boolean(idle), label, doneLabel, contents, roles, values, body: [], steps: 0n, moves: 0n, effect: [] };
  for (let at = 5 + names.length; at < numbers.length; at += 2) {
    const [[action, line, caption, facts], operand] = [lesson.pool[numbers[at]], numbers[at + 1]];
    /** @type {Statement} */
    const statement = { action, line, caption, facts: Object.fromEntries(facts), steps: action === "group" ? 0n : 1n };
    call.steps += statement.steps;
    if (action === "call" || action === "resume") statement.callee = calls[operand];
    if (action === "call" || action === "group") {
      statement.inner = calls[operand];
      call.steps += statement.inner.steps;
      call.moves += statement.inner.moves;
      Object.assign(call.effect, statement.inner.effect);
    } else if (action === "move") {
      statement.move = readMove(operand);
      call.moves++;
      call.effect[statement.move.disk - 1] = statement.move.to;
    } else if (action === "refuse") {
      statement.move = readMove(operand & 63);
      if (operand > 63) statement.instead = readMove(operand >> 6);
    }
    call.body.push(statement);
  }
  return call;
}

/**
 * Goes into the calls that hold the goal, and steps over all others by their totals.
 * @param {(step: bigint, moves: bigint) => boolean} isReached
 */
function walk(isReached) {
  /** @type {Moment} */
  const now = { step: 0n, moves: 0n, board: [...lesson.start], visits: [] };
  if (isReached(0n, 0n)) return now;
  for (let call = root, index = 0, firstStep = 1n; index < call.body.length; ) {
    const statement = call.body[index++];
    const { move, inner } = statement;
    now.step += statement.steps;
    if (move && statement.action === "move") {
      now.moves++;
      now.board[move.disk - 1] = move.to;
    }
    if (isReached(now.step, now.moves)) {
      now.visits.push({ call, statement, firstStep });
      return { ...now, statement };
    }
    if (inner && isReached(now.step + inner.steps, now.moves + inner.moves)) {
      now.visits.push({ call, statement, firstStep });
      [call, index, firstStep] = [inner, 0, now.step + 1n];
    } else if (inner) {
      now.step += inner.steps;
      now.moves += inner.moves;
      inner.effect.forEach((peg, disk) => (now.board[disk] = peg));
    }
  }
  now.step++;
  return now;
}

/** @param {bigint} goal */
export function atStep(goal) {
  return walk((step) => step >= goal);
}

/** @param {bigint} goal */
export function afterMove(goal) {
  return goal > root.moves ? atStep(lastStep) : walk((_, moves) => moves >= goal);
}

/**
 * The number of the last move that was made or refused.
 * @param {Moment} moment
 */
export function moveNumber({ moves, statement }) {
  return moves + BigInt(statement?.action === "refuse");
}

export const lastMoveNumber = moveNumber(atStep(lastStep));

/**
 * The running call; at the start and the finish, the first call.
 * @param {Moment} moment
 */
export function runningCall(moment) {
  return moment.visits.at(-1)?.call ?? root;
}

/** @type {(visit: Pick<Visit, "call" | "firstStep">, depth: number) => Span} */
export const spanOf = ({ call, firstStep }, depth) => ({ call, calls: 1, depth, firstStep, lastStep: firstStep + call.steps - 1n });
