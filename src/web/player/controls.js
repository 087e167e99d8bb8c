// Connects the buttons, fields and keys to the player, and starts the page.

import { bindCommands, toggleFullScreen, toggleHelp } from "shared/keys.js";
import "shared/notebook.js";
import { element, field, say } from "shared/page.js";
import { followAddress, readNumber } from "player/address.js";
import { afterMove, lastMoveNumber, lesson, root } from "player/graph.js";
import {
  atTime,
  firstMoment,
  lastMoment,
  pause,
  play,
  player,
  redraw,
  seek,
  shareOf,
  stepBack,
  stepForward,
  stepInto,
  stepOut,
  stepOver,
  timeOf,
} from "player/player.js";
import { layOut } from "player/layout.js";
import { progressAt } from "player/panes.js";
import { markStretch } from "player/pointing.js";
import { resumeQuiz, toggleQuiz } from "player/quiz.js";
import { saveFrame } from "player/save.js";

const [firstTime, lastTime] = [firstMoment, lastMoment].map(timeOf);
/** The slider has a notch for each move, or as many as it can tell apart. */
const notches = lastTime - firstTime < 4096n ? lastTime - firstTime : 4096n;

/** @param {string} id */
function select(id) {
  return /** @type {HTMLSelectElement} */ (element(id));
}

/**
 * The number in a field. If it is not within bounds, the field says so.
 * @type {(id: string, first: bigint, last: bigint) => bigint | undefined}
 */
const numberIn = (id, first, last) => {
  const number = readNumber(field(id).value, first, last);
  field(id).setCustomValidity(typeof number === "string" ? number : "");
  field(id).reportValidity();
  return typeof number === "string" ? undefined : number;
};

/** @type {(id: string, action: () => void) => void} */
const onSubmit = (id, action) => {
  element(id).addEventListener("input", (event) =>
    /** @type {HTMLInputElement} */ (event.target).setCustomValidity(""),
  );
  // Enter clicks a form's first button. Unlike submitting, that also works in a sandboxed frame.
  element(id)
    .querySelector("button")
    ?.addEventListener("click", (event) => {
      event.preventDefault();
      action();
    });
};

/** @param {typeof player.loop} loop */
function setLoop(loop) {
  player.loop = loop;
  markStretch(element("looped"), loop?.first, loop?.last);
  element("start-loop").classList.toggle("main", Boolean(loop));
  element("more").hidePopover();
}

/** @param {number} change */
function changeSpeed(change) {
  const speed = select("speed");
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + change, 0), speed.length - 1);
}

function toggleSteppingByLine() {
  const usual = lesson.stepBy === "line" && root.moves > 0n ? "move" : lesson.stepBy;
  field("step-by").value = field("step-by").value === "line" ? usual : "line";
}

function updateControls() {
  const { moment, timer } = player;
  field("scrub").value = `${Math.round(shareOf(moment) * Number(notches))}`;
  field("scrub").setAttribute("aria-valuetext", progressAt(moment));
  element("play").lastElementChild?.replaceChildren(say(timer ? "player.pause" : "player.play"));
  for (const id of ["first", "back"]) element(id).ariaDisabled = `${moment.step === firstMoment.step}`;
  for (const id of ["forward", "last", "into", "over", "out"])
    element(id).ariaDisabled = `${moment.step === lastMoment.step}`;
}

bindCommands([
  ["play", [" ", "k"], () => (player.timer ? (pause(), updateControls()) : play())],
  ["forward", ["ArrowRight", "PageDown"], stepForward],
  ["back", ["ArrowLeft", "PageUp"], stepBack],
  ["first", ["Home"], () => seek(firstMoment)],
  ["last", ["End"], () => player.holds(lastMoment) || seek(lastMoment)],
  ["into", ["i"], stepInto],
  ["over", ["o"], stepOver],
  ["out", ["u"], stepOut],
  ["predict", ["p"], () => lesson.questions.length > 0 && toggleQuiz()],
  ["save", ["s"], saveFrame],
  ["full-screen", ["f"], toggleFullScreen],
  ["end-loop", [], () => setLoop(null)],
  ["", ["l"], toggleSteppingByLine],
  ["", ["+", "="], () => changeSpeed(1)],
  ["", ["-"], () => changeSpeed(-1)],
  ["", ["g"], () => (element("more").showPopover(), field("go-to").select())],
  ["open-help", [], () => (element("more").hidePopover(), toggleHelp())],
  ["", ["?", "h"], toggleHelp],
  [
    "",
    lesson.panes.map((_, index) => `${index + 1}`),
    (key) => field(`show-${lesson.panes[Number(key) - 1].name}`).click(),
  ],
]);

onSubmit("go", () => {
  const time = numberIn("go-to", firstTime, lastTime);
  if (time === undefined) return;
  seek(atTime(time));
  field("go-to").blur();
  element("more").hidePopover();
});
onSubmit("loop", () => {
  const first = numberIn("loop-from", firstMoment.moves + 1n, lastMoment.moves);
  const last = first && numberIn("loop-to", first, lastMoment.moves);
  if (!first || !last) return;
  setLoop({ first: afterMove(first - 1n), last: afterMove(last) });
  seek(afterMove(first - 1n));
  play();
  // The space bar should now pause the loop, and not open its menu again.
  element("play").focus({ preventScroll: true });
});

field("scrub").max = `${notches}`;
field("scrub").addEventListener("input", () =>
  seek(atTime(firstTime + ((lastTime - firstTime) * BigInt(field("scrub").value)) / notches)),
);
field("step-by").value = lesson.stepBy;
field("loop-from").value = `${firstMoment.moves + 1n}`;
field("loop-to").value = `${lastMoment.moves}`;
for (const option of [...select("language").options])
  if (!lesson.languages.includes(option.value)) option.remove();
field("language").value = lesson.language;
field("language").addEventListener("change", redraw);
for (const { name, isShown } of lesson.panes) {
  field(`show-${name}`).checked = isShown;
  field(`show-${name}`).addEventListener("change", redraw);
}

// Controls that this run or this browser has no use for.
const uses = {
  moves: lastMoveNumber > 0n,
  "call-stops": lesson.callStops.length > 0,
  "choice-of-steps": lastMoveNumber > 0n || lesson.callStops.length > 0,
  steps: lastMoveNumber === 0n,
  questions: lesson.questions.length > 0,
  calls: lesson.hasCalls,
  code: lesson.languages.length > 0,
  screen: document.fullscreenEnabled,
};
for (const [need, isMet] of Object.entries(uses)) {
  document
    .querySelectorAll(`[data-needs="${need}"]`)
    .forEach((control) => control.toggleAttribute("hidden", !isMet));
}

layOut();
addEventListener("resize", () => layOut() && redraw());
player.listeners.push(updateControls);
if (!resumeQuiz()) {
  seek(lesson.opensAt === "end" ? lastMoment : firstMoment);
  followAddress(location.hash);
}
