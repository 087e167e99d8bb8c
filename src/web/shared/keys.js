// Binds a page's commands to its buttons and keys, and decides which keys are not the page's.

import { dropFocus, leavePointedField } from "shared/focus.js";
import { element } from "shared/page.js";

export function toggleHelp() {
  element("help").togglePopover();
}

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

/**
 * Whether the focused control has its own use for a key. None has for a presenter's remote.
 * @param {string} key
 */
function isForControl(key) {
  const isOn = (/** @type {string} */ selector) => document.activeElement?.matches(selector);
  if (isOn("input[type=text], select")) return !key.startsWith("Page");
  if (isOn("button, input[type=checkbox]")) return key === " " || key === "Enter";
  return isOn("textarea") && key.startsWith("Arrow");
}

/**
 * Lets the element with each id act on a click, and its keys do the same.
 * @param {[id: string, keys: string[], action: (key: string) => void][]} commands
 */
export function bindCommands(commands) {
  for (const [id, , action] of commands) {
    document.getElementById(id)?.addEventListener("click", () => action(""));
  }
  document.addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (event.defaultPrevented || hasModifier || key === "Tab" || key === "Shift") return;
    if (leavePointedField() && key.startsWith("Arrow")) event.preventDefault();
    if (key === "Escape" && document.activeElement?.matches("#go-to, textarea")) dropFocus();

    const action = commands.find(([, keys]) => keys.includes(key))?.[2];
    const isBehindHelp = element("help").matches(":popover-open") && action !== toggleHelp;
    if (!action || isBehindHelp || isForControl(key)) return;
    event.preventDefault();
    action(key);
  });
}

// The open help has the focus, so that keys scroll it. It closes when another control takes the focus.
element("help").autofocus = true;
document.addEventListener("focusin", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (!target.matches("#help, [popovertarget=help]")) element("help").togglePopover(false);
});
