// The call graph, and the walk down it to any moment. It mirrors `run/moment.rs`, in BigInt.

/** @import { LessonData, StatementData } from "data.js" */
/** @import { Call, Moment } from "player/types.js" */
import { pageData } from "shared/page.js";

/** @type {LessonData} */
export const lesson = pageData;
/** Statements are numbered from 1, as in `view/layers/picker.rs`. */
let statementsNumbered = 0;
/** @type {Call[]} */
export const calls = lesson.calls.map((call, id) => ({
  ...call,
  id,
  body: call.body.map((statement) => Object.assign(statement, { id: ++statementsNumbered })),
  steps: BigInt(call.steps),
  moves: BigInt(call.moves),
}));
export const root = calls[lesson.root];
export const lastStep = root.steps + (lesson.closing === null ? 0n : 1n);
export const lastMoveNumber = moveNumber(atStep(lastStep));

/**
 * The call whose steps follow a statement.
 * @param {StatementData} [statement]
 */
export function innerCall(statement) {
  return statement && "inner" in statement ? calls[statement.inner] : undefined;
}

/**
 * Goes into the calls that hold the goal, and steps over all others by their totals.
 * @param {(step: bigint, moves: bigint) => boolean} isReached
 */
function walk(isReached) {
  /** @type {Moment} */
  const now = { step: 0n, moves: 0n, board: [...(lesson.start ?? [])], visits: [] };
  if (isReached(0n, 0n)) return now;
  for (let call = root, index = 0, firstStep = 1n; index < call.body.length;) {
    const statement = call.body[index++];
    const inner = innerCall(statement);
    if (statement.action !== "group") now.step++;
    if (statement.action === "move") {
      now.moves++;
      now.board[statement.move.disk - 1] = statement.move.to;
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
      inner.effect.forEach((peg, disk) => (now.board[disk] = peg ?? now.board[disk]));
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

/**
 * The move that this very step makes.
 * @param {Moment} moment
 */
export function lastMove({ statement }) {
  return statement?.action === "move" ? statement.move : undefined;
}
