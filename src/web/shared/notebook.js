// A page in a notebook's frame: it sets the frame's height, and passes on the keys that save and run.

/** @param {KeyboardEvent} event */
function isSaveKey({ key, ctrlKey, metaKey }) {
  return key.toLowerCase() === "s" && (ctrlKey || metaKey);
}

/** @param {KeyboardEvent} event */
function isRunKey({ key, shiftKey, ctrlKey, altKey, metaKey }) {
  return key === "Enter" && (shiftKey || ctrlKey || altKey || metaKey);
}

/**
 * Presses a key again on the notebook's selected cell, because Jupyter acts on what has the focus.
 * @type {(frame: HTMLElement, event: KeyboardEvent) => void}
 */
const passToNotebook = (frame, event) => {
  const selectedCell = frame.closest(".jp-Notebook")?.querySelector(".jp-Cell.jp-mod-active");
  const target = /** @type {HTMLElement} */ (selectedCell ?? frame);
  event.preventDefault();
  event.stopPropagation();
  target.focus({ preventScroll: true });
  target.dispatchEvent(new KeyboardEvent("keydown", event));
  if (isSaveKey(event)) window.focus();
};

const notebookFrame = /** @type {HTMLElement | null} */ (window.frameElement);
if (notebookFrame?.dataset.fit) {
  document.documentElement.classList.add("fitted");
  new ResizeObserver(() => {
    notebookFrame.style.height = `${document.body.offsetHeight}px`;
  }).observe(document.body);
  addEventListener(
    "keydown",
    (event) => {
      if (isSaveKey(event) || isRunKey(event)) passToNotebook(notebookFrame, event);
    },
    { capture: true },
  );
}
