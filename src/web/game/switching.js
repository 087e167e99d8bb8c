// Puts another round on the screen: of another size, a fresh one, one set aside, or another tab's.

import { element, grouped, say, writeCaption } from "shared/page.js";
import { game } from "game/guide.js";
import { prepareReplay } from "game/replay.js";
import { isWon, milliseconds, round } from "game/round.js";
import { isChangedElsewhere, lastSize, loadRound, replaceRound, saveSize, setAside } from "game/saves.js";
import { clockText, drawRound } from "game/screen.js";
import { cancelStep } from "game/timer.js";
import { speak } from "game/voice.js";

/**
 * Draws the round that was just taken up, and returns the headline that it gives it.
 * @param {string} key What to say of a round in progress.
 * @param {boolean} isWhole False if the round stands in for a damaged one.
 */
function showRound(key, isWhole) {
  cancelStep();
  if (isWon()) prepareReplay();
  drawRound();
  const { size, made, undone } = round;
  const values = { title: size.task, moves: grouped(made.length), time: clockText(milliseconds()) };
  let caption = say(key, values);
  if (!isWhole) caption = say("game.damaged");
  else if (isWon()) caption = say("game.resumed-won", values);
  else if (made.length + undone.length === 0) caption = describeFreshRound();
  writeCaption(element("caption"), caption);
  return caption.split("\n")[0];
}

function describeFreshRound() {
  const caption = say("game.new", { title: round.size.task });
  return setAside.earlier.length ? `${caption}\n${say("game.set-aside")}` : caption;
}

export function resume() {
  const disks = lastSize();
  const isSize = Object.hasOwn(game.sizes, disks);
  const isWhole = loadRound(isSize ? disks : game.disks);
  showRound("game.resumed", isSize && isWhole);
}

/** @param {number} disks */
export function changeSize(disks) {
  if (!game.sizes[disks]) return;
  speak(showRound("game.resumed", loadRound(disks)));
  saveSize();
}

/** Takes up what another tab has played, so that it is never overwritten. Returns whether there was any. */
export function followOtherTabs() {
  if (!isChangedElsewhere()) return false;
  showRound("game.followed", loadRound(round.board.length));
  return true;
}

export function restart() {
  followOtherTabs();
  setAside.later = [];
  speak(showRound("game.new", replaceRound(setAside.earlier)));
}

export function undoRestart() {
  const earlier = setAside.earlier.pop();
  if (earlier) showRound("game.restart-undone", replaceRound(setAside.later, earlier));
}

export function redoRestart() {
  const later = setAside.later.pop();
  if (later) showRound("game.resumed", replaceRound(setAside.earlier, later));
}
