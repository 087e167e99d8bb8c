// Speaks with a voice that runs on this device. With none, the game is silent.

import { element } from "shared/page.js";
import { recall, remember } from "game/storage.js";

/** @param {string} text */
export function speak(text) {
  const language = document.documentElement.lang.slice(0, 2);
  const voice = window.speechSynthesis
    ?.getVoices()
    .find(({ localService, lang }) => localService && lang.startsWith(language));
  if (!voice || recall("muted")) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice }));
}

export function toggleMute() {
  remember("muted", !recall("muted"));
  window.speechSynthesis?.cancel();
  showMute();
}

function showMute() {
  element("mute").ariaPressed = `${Boolean(recall("muted"))}`;
}

showMute();
addEventListener("storage", showMute);
// Some browsers only load their voices once they are asked for.
window.speechSynthesis?.getVoices();
