// Connects the buttons, the keys and the address to the explanation, and starts the page.

import { drawStep, explanation, layOut } from "explanation/picture.js";
import { forward, narration, pause, play, show, state } from "explanation/playing.js";
import { bindCommands, toggleFullScreen, toggleHelp } from "shared/keys.js";
import "shared/notebook.js";
import { element, escaped, say } from "shared/page.js";

const { chapters, cues } = explanation;
const chapterButtons = [...element("chapters").querySelectorAll("button")];
let addressTimer = 0;

/** @param {number} chapter */
function openChapter(chapter) {
  const first = cues.findIndex((cue) => cue.chapter === chapter);
  if (first >= 0) show(first, true);
}

function updateWords() {
  const { chapter, html, isQuestion } = cues[state.cue];
  element("title").textContent = chapters[chapter].title;
  element("progress").textContent = chapters[chapter].progress;
  element("caption").innerHTML =
    html + (state.isWaiting ? ` <small>${escaped(say("scenes.waiting"))}</small>` : "");
  element("caption").classList.toggle("question", isQuestion);
}

function updateControls() {
  element("play").classList.toggle("playing", state.isPlaying);
  element("play").lastElementChild?.replaceChildren(say(state.isPlaying ? "player.pause" : "player.play"));
  for (const id of ["first", "back"]) element(id).ariaDisabled = `${state.cue === 0}`;
  element("forward").ariaDisabled = `${state.cue === cues.length - 1}`;
  chapterButtons.forEach((button, chapter) => {
    const count = (/** @type {typeof cues} */ some) => some.filter((cue) => cue.chapter === chapter).length;
    button.style.setProperty("--done", `${(100 * count(cues.slice(0, state.cue + 1))) / count(cues)}%`);
    button.ariaCurrent = chapter === cues[state.cue].chapter ? "step" : null;
  });
}

/** The address follows, so that it can be copied. Browsers limit how often it may change. */
function updateAddress() {
  element("notice").textContent = "";
  clearTimeout(addressTimer);
  if (location.protocol === "about:" || (state.cue === 0 && !location.hash)) return;
  addressTimer = window.setTimeout(() => history.replaceState(null, "", `#step=${state.cue}`), 300);
}

/**
 * `#step=0` is the first cue, and `#chapter=1` the first chapter.
 * @param {string} hash
 */
function followAddress(hash) {
  const address = new URLSearchParams(hash.slice(1));
  const chapter = address.get("chapter");
  const text = chapter ?? address.get("step") ?? "0";
  const [first, last] = chapter === null ? [0, cues.length - 1] : [1, chapters.length];
  const isValid = /^\d+$/.test(text) && first <= Number(text) && Number(text) <= last;
  if (!isValid)
    element("notice").textContent = say("player.no-such-number", { text: text.slice(0, 40), first, last });
  else if (chapter === null) show(Number(text));
  else openChapter(Number(text) - 1);
}

function toggleMute() {
  if (!narration) return;
  narration.muted = !narration.muted;
  element("mute").ariaPressed = `${narration.muted}`;
}

/** @param {number} cue */
function stopAt(cue) {
  pause();
  show(cue);
}

bindCommands([
  ["play", [" ", "k"], () => (state.isPlaying ? pause() : play())],
  ["forward", ["ArrowRight", "PageDown"], forward],
  ["back", ["ArrowLeft", "PageUp"], () => stopAt(state.cue - 1)],
  ["first", ["Home"], () => stopAt(0)],
  ["", ["End"], () => stopAt(cues.length - 1)],
  ["", ["[", "]"], (key) => openChapter(cues[state.cue].chapter + (key === "[" ? -1 : 1))],
  ["mute", ["m"], toggleMute],
  ["full-screen", ["f"], toggleFullScreen],
  ["", ["?", "h"], toggleHelp],
]);
chapterButtons.forEach((button, chapter) => button.addEventListener("click", () => openChapter(chapter)));
element("mute").hidden = !narration;
element("full-screen").hidden = !document.fullscreenEnabled;

state.onChange = () => [updateWords, updateControls, updateAddress].forEach((update) => update());
layOut();
addEventListener("resize", () => layOut() && drawStep(state.cue, state.step, false));
addEventListener("hashchange", ({ newURL }) => followAddress(new URL(newURL).hash));
show(0);
followAddress(location.hash);
