// Saves what is on the screen as one SVG picture, each part where the browser put it.

import { download } from "shared/download.js";
import { element, escaped } from "shared/page.js";
import { drawnPanes } from "player/panes.js";
import { player, timeOf } from "player/player.js";

/** The room under the lowest pane, in pixels. */
const FOOT = 12;
/** As a share of a line's height. */
const ABOVE_BASELINE = 0.8;

/**
 * An element's text, line by line as the browser broke it.
 * @param {Element} holder
 * @param {DOMRect} origin
 * @returns {string}
 */
function drawText(holder, origin) {
  const drawChild = (/** @type {Node} */ child) =>
    child instanceof Text
      ? drawTextNode(child, holder, origin)
      : drawText(/** @type {Element} */ (child), origin);
  return [...holder.childNodes].map(drawChild).join("");
}

/**
 * @param {Text} node
 * @param {Element} holder
 * @param {DOMRect} origin
 */
function drawTextNode(node, holder, origin) {
  /** @type {{box: DOMRect, left: number, text: string}[]} */
  const lines = [];
  const range = new Range();
  for (const { index, 0: letter } of node.data.matchAll(/./gsu)) {
    range.setStart(node, index);
    range.setEnd(node, index + letter.length);
    const [box, line] = [range.getBoundingClientRect(), lines.at(-1)];
    const isSameLine = line && (letter === " " || box.top < line.box.top + line.box.height / 2);
    if (!isSameLine) lines.push({ box, left: box.x, text: letter });
    else if (letter === " ") line.text += letter;
    else Object.assign(line, { left: Math.min(line.left, box.x), text: line.text + letter });
  }
  const { fontFamily, fontSize, fontWeight, color } = getComputedStyle(holder);
  const style = `font-family="${escaped(fontFamily)}" font-size="${fontSize}" font-weight="${fontWeight}" fill="${color}"`;
  const drawn = lines.map(({ box, left, text }) => {
    const place = `x="${left - origin.x}" y="${box.y - origin.y + box.height * ABOVE_BASELINE}"`;
    return `<text ${place} ${style} xml:space="preserve"><tspan unicode-bidi="plaintext">${escaped(text)}</tspan></text>`;
  });
  return drawn.join("");
}

/**
 * @param {Element} part
 * @param {DOMRect} origin
 */
function placeOf(part, origin) {
  const box = part.getBoundingClientRect();
  return `x="${box.x - origin.x}" y="${box.y - origin.y}" width="${box.width}" height="${box.height}"`;
}

/** @param {Element} part */
function isShown(part) {
  return part.checkVisibility() && !part.closest(".unseen");
}

/**
 * @param {Element} svg
 * @param {DOMRect} origin
 */
function drawPane(svg, origin) {
  const copied = ["viewBox", "preserveAspectRatio"].map((name) => `${name}="${svg.getAttribute(name)}"`);
  const shapes = [...svg.children].filter((shape) => getComputedStyle(shape).display !== "none");
  const drawing = shapes.map((shape) => new XMLSerializer().serializeToString(shape)).join("");
  return `<svg data-pane="${svg.id}" ${placeOf(svg, origin)} ${copied.join(" ")} overflow="visible">${drawing}</svg>`;
}

/**
 * Every part that is on show, in the page's colour variables.
 * @param {DOMRect} origin
 */
function drawParts(origin) {
  const shown = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)].filter(isShown);
  /** @type {(selector: string, look: string) => string[]} */
  const boxes = (selector, look) => shown(selector).map((box) => `<rect ${placeOf(box, origin)} ${look}/>`);
  return [
    `<rect width="100%" height="100%" fill="var(--paper)"/>`,
    ...boxes("#caption", `rx="10" fill="var(--panel)"`),
    ...boxes("#quiz button", `rx="8" fill="none" stroke="var(--line)"`),
    ...drawnPanes.filter(({ svg }) => isShown(svg)).map(({ svg }) => drawPane(svg, origin)),
    ...shown("#title, #progress, #caption > *, #quiz button").map((holder) => drawText(holder, origin)),
  ].join("");
}

/** @param {string} drawing */
function withoutVariables(drawing) {
  const style = getComputedStyle(document.body);
  return drawing.replace(/(fill|stroke)="var\((--\w+)\)"/g, (_, attribute, name) => {
    return `${attribute}="${style.getPropertyValue(name)}"`;
  });
}

export function saveFrame() {
  const origin = element("page").getBoundingClientRect();
  const width = Math.round(origin.width);
  const boxes = [...document.querySelectorAll(".pane, #caption-box")];
  const bottom = Math.max(...boxes.map((box) => box.getBoundingClientRect().bottom));
  const height = Math.round(bottom - origin.y + FOOT);
  const size = `viewBox="0 0 ${width} ${height}" width="${width}" height="${height}"`;
  const font = escaped(getComputedStyle(document.body).fontFamily);
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="${font}">`,
    `<title>${escaped(document.title)}</title>`,
    `<desc>${escaped(element("caption").textContent)}</desc>`,
    withoutVariables(drawParts(origin)),
    "</svg>",
  ].join("");
  download(`hanoi-${timeOf(player.moment)}.svg`, "image/svg+xml", svg);
}
