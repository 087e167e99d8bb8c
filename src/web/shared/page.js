// What every page needs: its data, its elements and its sentences.

/** @import { Shared, Values } from "data.js" */

/** What `shared/loader.js` unpacked. */
export const pageData = Reflect.get(window, "pageData");
/** @type {Shared} */
export const shared = pageData.shared;
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id An input or a select. */
export function field(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/**
 * Text as it can stand in HTML or SVG. XML cannot hold control characters, so they become spaces.
 * @param {string} text
 */
export function escaped(text) {
  const printable = text.replace(/[\p{Cc}\ufffe\uffff]/gu, " ");
  return printable.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/**
 * Puts values in the `{blanks}` of a sentence or a shape.
 * @param {string} template
 * @param {Values} values
 * @param {(text: string) => string} write
 */
export function fill(template, values, write) {
  return template.replace(/\{([\p{L}\p{N}_]+)\}/gu, (blank, name) => {
    return Object.hasOwn(values, name) ? write(`${values[name]}`) : blank;
  });
}

/**
 * @param {string} key
 * @param {Values} [values]
 */
export function say(key, values = {}) {
  return fill(shared.words[key], values, String);
}

/** @param {bigint | number} count */
export function grouped(count) {
  return `${count}`.replace(/\B(?=(\d{3})+$)/g, ",");
}

/**
 * Shows a headline and the lines under it.
 * @param {HTMLElement} box
 * @param {string} caption
 */
export function writeCaption(box, caption) {
  const [headline, ...rest] = caption.split("\n").map(escaped);
  box.innerHTML = `<strong>${headline}</strong> ${rest.map((line) => `<span>${line}</span>`).join(" ")}`;
}
