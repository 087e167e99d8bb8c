// Fills Rust's sentences with a moment's values, as `view/script.rs` does.

/** @import { Moment } from "./types.js" */
import { valuesOf } from "../shared/board.js";
import { grouped, say } from "../shared/page.js";
import { lastMoveNumber, lastStep, lesson, moveNumber } from "./graph.js";

/**
 * The teacher's note, at the start or at the step that makes its move.
 * @param {Moment} moment
 */
export function noteAt(moment) {
  return moment.step === 0n || moment.statement?.action === "move" ? lesson.notes[`${moment.moves}`] : undefined;
}

/** @param {Moment} moment */
export function captionAt(moment) {
  const { statement } = moment;
  const move = statement?.action === "move" && statement.move;
  const caption = say(statement?.caption ?? ((moment.step > 0n && lesson.closing) || lesson.opening), {
    ...Object.fromEntries(lesson.values),
    ...moment.visits.at(-1)?.call.values,
    ...(move && valuesOf(move)),
    ...(statement?.callee && { callee: statement.callee.values.call }),
    ...statement?.facts,
    number: grouped(moment.moves),
  });
  const note = noteAt(moment)?.text;
  return note ? `${caption.split("\n")[0]}\n${note}` : caption;
}

/** @param {Moment} moment */
export function progressAt(moment) {
  return lesson.countsMoves
    ? say("progress.move", { number: grouped(moveNumber(moment)), total: grouped(lastMoveNumber) })
    : say("progress.step", { step: grouped(moment.step), steps: grouped(lastStep) });
}
