// Only the keyboard leaves the focus on a control. After a click, keys go to the page again.

/** The list, box or slider that the pointer used last. @type {Element | null} */
let pointedField = null;

export function dropFocus() {
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
}

/**
 * Takes the focus from a field that the pointer left it on, and returns whether it did.
 * This waits for a key, because no event tells that a list was closed with nothing chosen.
 */
export function leavePointedField() {
  const hasFocus = document.activeElement === pointedField;
  if (hasFocus) dropFocus();
  pointedField = null;
  return hasFocus;
}

document.addEventListener("pointerdown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const control = target.closest("label")?.control ?? target;
  pointedField = control.closest("select, input:not([type=text])");
});
document.addEventListener("focusin", (event) => {
  if (event.target !== pointedField) pointedField = null;
});

// This comes before a control's own listener, so a menu that opens has no button to return the focus to.
document.addEventListener(
  "click",
  (event) => {
    const isByPointer = event.detail > 0;
    const isStillInUse = document.activeElement?.matches("select, textarea, input[type=text]");
    if (isByPointer && !isStillInUse) dropFocus();
  },
  { capture: true },
);
