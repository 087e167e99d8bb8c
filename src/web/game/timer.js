// The next step of whatever plays by itself: the replay, or "Finish it for me".

let stepTimer = 0;

export function cancelStep() {
  clearTimeout(stepTimer);
}

/** @type {(step: () => void, delay: number) => void} */
export const scheduleStep = (step, delay) => {
  cancelStep();
  stepTimer = window.setTimeout(step, delay);
};
