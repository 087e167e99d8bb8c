// Saves what is on the screen as one SVG picture, each part where the browser put it.

import { element, escaped } from "../shared/page.js";
import { drawn } from "./panes.js";
import { player, timeOf } from "./player.js";

/**
 * An element's text, line by line as the browser broke it.
 * @param {Element} holder
 * @param {DOMRect} origin
 */
function drawText(holder, origin) {
  const node = holder.firstChild;
  if (!(node instanceof Text)) return "";
  /** @type {{box: DOMRect, text: string}[]} */
  const lines = [];
  const range = new Range();
  for (const { index, 0: letter } of node.data.matchAll(/./gsu)) {
    range.setStart(node, index);
    range.setEnd(node, index + letter.length);
    const [box, line] = [range.getBoundingClientRect(), lines.at(-1)];
    if (line && (letter === " " || box.top < line.box.top + line.box.height / 2)) line.text += letter;
    else lines.push({ box, text: letter });
  }
  const { fontSize, fontWeight, color } = getComputedStyle(holder);
  const style = `font-size="${fontSize}" font-weight="${fontWeight}" fill="${color}"`;
  return lines.map(({ box, text }) => `<text x="${box.x - origin.x}" y="${box.y - origin.y + box.height * 0.8}" ${style}>${escaped(text)}</text>`).join("");
}

export function saveFrame() {
  const origin = element("page").getBoundingClientRect();
  const [width, height] = [Math.round(origin.width), Math.round(element("stage").getBoundingClientRect().bottom - origin.y + 12)];
  const place = (/** @type {string} */ name) => {
    const box = element(name).getBoundingClientRect();
    return `x="${box.x - origin.x}" y="${box.y - origin.y}" width="${box.width}" height="${box.height}"`;
  };
  const isShown = (/** @type {string} */ name) => element(name).checkVisibility() && !element(name).closest(".unseen");

  let body = `<rect width="${width}" height="${height}" fill="var(--paper)"/>`;
  if (isShown("caption")) body += `<rect ${place("caption")} rx="10" fill="var(--panel)"/>`;
  for (const [name, { extent, drawing }] of Object.entries(drawn).filter(([name]) => isShown(name))) {
    body += `<svg data-pane="${name}" ${place(name)} viewBox="0 0 ${extent.width} ${extent.height}" preserveAspectRatio="${element(name).getAttribute("preserveAspectRatio") ?? "xMidYMid"}" overflow="visible">${drawing}</svg>`;
  }
  const texts = [...["title", "progress"].filter(isShown).map(element), ...(isShown("caption") ? element("caption").children : [])];
  body += texts.map((holder) => drawText(holder, origin)).join("");
  const style = getComputedStyle(document.body);
  body = body.replace(/(fill|stroke)="var\((--\w+)\)"/g, (_, attribute, name) => `${attribute}="${style.getPropertyValue(name)}"`);

  const about = `<title>${escaped(document.title)}</title><desc>${escaped(element("caption").textContent)}</desc>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-family="${escaped(style.fontFamily)}">${about}${body}</svg>`;
  const href = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  Object.assign(document.createElement("a"), { href, download: `hanoi-${timeOf(player.moment)}.svg` }).click();
}
