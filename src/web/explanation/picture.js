// Draws a step of a cue, from the pictures that Rust made for this window.

/** @import { ExplanationData, SceneData } from "data.js" */
import { drawItems, fly } from "shared/items.js";
import { element, pageData } from "shared/page.js";
import { fitWindow } from "shared/window.js";

/** @type {ExplanationData} */
export const explanation = pageData;
let layout = explanation.layouts[0];
/** @type {SceneData | undefined} */
let drawnScene;

/** Returns whether the layout has changed. */
export function layOut() {
  const before = layout;
  layout = explanation.layouts[fitWindow(explanation.layouts.map(({ window }) => window))];
  element("page").style.setProperty("--caption-height", `${layout.captionHeight}`);
  return layout !== before;
}

/** @param {number} cue */
export function stepsOf(cue) {
  return layout.cues[cue].steps.length - 1;
}

/** @param {SceneData} scene */
function drawEmpty(scene) {
  const panes = scene.panes.map(({ name, transform, extent: { width, height } }) => {
    return `<g transform="${transform}"><svg id="${name}" width="${width}" height="${height}"></svg></g>`;
  });
  element("scene").setAttribute("viewBox", `0 0 ${scene.extent.width} ${scene.extent.height}`);
  element("scene").innerHTML = `<g id="beside-panes"></g>${panes.join("")}`;
  element("page").style.setProperty("--scene-height", `${scene.extent.height}`);
  drawnScene = scene;
}

/** @param {number[]} places */
function itemsAt(places) {
  return places.map((place) => explanation.items[place]);
}

/**
 * @param {number} cue
 * @param {number} step How many of its steps are taken.
 * @param {boolean} animates Whether the last of those is seen to happen.
 */
export function drawStep(cue, step, animates) {
  const { scene: number, flight, isRefused, description } = explanation.cues[cue];
  const [scene, { besidePanes, captionSize, steps, tried }] = [layout.scenes[number], layout.cues[cue]];
  if (scene !== drawnScene) drawEmpty(scene);
  element("scene").ariaLabel = description || explanation.chapters[explanation.cues[cue].chapter].title;
  element("page").style.setProperty("--caption-size", `${captionSize}`);
  element("beside-panes").innerHTML = besidePanes;
  scene.panes.forEach((pane, index) => {
    const [svg, items] = [element(pane.name), itemsAt(steps[step][index])];
    drawItems(svg, pane, items);
    if (!animates || step === 0) return;
    if (isRefused && step === stepsOf(cue)) fly(svg, items, itemsAt(tried[index]), flight, true);
    else fly(svg, itemsAt(steps[step - 1][index]), items, flight);
  });
}
