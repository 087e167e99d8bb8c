// Numbers that people type: in fields, and in links such as `#move=12` and `#step=40`.

import { element, grouped, say } from "shared/page.js";
import { afterMove, atStep, lesson, moveNumber } from "player/graph.js";
import { firstMoment, lastMoment, player, seek } from "player/player.js";

/**
 * A whole number within bounds, or else the sentence that says which numbers there are.
 * @type {(text: string, first: bigint, last: bigint) => bigint | string}
 */
export const readNumber = (text, first, last) => {
  const digits = /^\s*(\d+|\d{1,3}([,._ ]\d{3})+)\s*$/.test(text) && text.replace(/\D/g, "");
  const fits = digits && first <= BigInt(digits) && BigInt(digits) <= last;
  return fits
    ? BigInt(digits)
    : say("player.no-such-number", { text: text.slice(0, 40), first: grouped(first), last: grouped(last) });
};

/** @param {string} hash */
export function followAddress(hash) {
  const address = new URLSearchParams(hash.slice(1));
  const [move, step] = [address.get("move"), address.get("step")];
  if (move === null && step === null) return;
  const number =
    move === null
      ? readNumber(step ?? "", firstMoment.step, lastMoment.step)
      : readNumber(move, firstMoment.moves, moveNumber(lastMoment));
  if (typeof number === "string") element("notice").textContent = number;
  else seek(move === null ? atStep(number) : afterMove(number));
}

let addressTimer = 0;

// The address follows, so that it can be copied. Browsers limit how often it may change.
player.listeners.push(() => {
  const { step, moves, statement } = player.moment;
  const hash = step === 0n || statement?.action === "move" ? `#move=${moves}` : `#step=${step}`;
  element("notice").textContent = "";
  clearTimeout(addressTimer);
  if (location.protocol === "about:" || (step === firstMoment.step && !location.hash)) return;
  addressTimer = window.setTimeout(() => history.replaceState(null, "", hash), 300);
});
addEventListener("hashchange", ({ newURL }) => {
  // The timer may have changed the address again before this event arrives.
  const { hash } = new URL(newURL);
  if (hash) followAddress(hash);
  else seek(lesson.opensAt === "end" ? lastMoment : firstMoment);
});
