// What every page needs: its data, its sentences, and filling in stamps.

/** @import { Extent, Shared, Values } from "./types.js" */

export const pageData = JSON.parse(element("data").textContent);
/** @type {Shared} */
export const shared = pageData.shared;
export const narrowScreen = matchMedia("(max-width: 700px)");
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id An input or a select. */
export function field(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/** @param {string} text */
export function escaped(text) {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** @type {(template: string, values: Values, write: (value: string | number) => string) => string} */
const fill = (template, values, write) =>
  template.replace(/\{([\p{L}\p{N}_]+)\}/gu, (blank, name) => (Object.hasOwn(values, name) ? write(values[name]) : blank));

/** @type {(key: string, values?: Values) => string} */
export const say = (key, values = {}) => fill(shared.words[key] ?? key, values, String);

/** @type {(template: string, values: Values) => string} */
export const stamp = (template, values) =>
  fill(template, values, (value) => (typeof value === "number" ? `${Math.round(value * 10) / 10}` : escaped(value)));

/** @param {bigint | number} count */
export function grouped(count) {
  return `${count}`.replace(/\B(?=(\d{3})+$)/g, ",");
}

/** @param {number} disk */
export function colourOf(disk) {
  return shared.colours[disk && ((disk - 1) % 8) + 1];
}

/** @type {(svg: Element, extent: Extent, drawing: string) => void} */
export const project = (svg, extent, drawing) => {
  svg.setAttribute("viewBox", `0 0 ${extent.width} ${extent.height}`);
  svg.innerHTML = drawing;
};

/**
 * Shows a headline and the lines under it.
 * @param {HTMLElement} box
 * @param {string} caption
 */
export function writeCaption(box, caption) {
  const [headline, ...rest] = caption.split("\n").map(escaped);
  box.innerHTML = `<strong>${headline}</strong> ${rest.map((line) => `<span>${line}</span>`).join(" ")}`;
}
