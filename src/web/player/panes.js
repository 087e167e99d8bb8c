// Shows a moment: the items of every pane, the caption and the progress.

/** @import { PaneDrawing } from "data.js" */
/** @import { Moment, PlacedItem } from "player/types.js" */
import { lastMoveNumber, lastStep, lesson, moveNumber } from "player/graph.js";
import { layerItems } from "player/layers.js";
import { layoutNumber } from "player/layout.js";
import { describeBoard } from "shared/board.js";
import { drawItems, fly } from "shared/items.js";
import { element, field, grouped, say, writeCaption } from "shared/page.js";

/** Each pane as it is now. @type {{svg: HTMLElement, drawing: PaneDrawing, items: PlacedItem[]}[]} */
export let drawnPanes = [];

/**
 * @param {PaneDrawing} drawing
 * @param {Moment} moment
 * @param {bigint} [explored]
 */
function itemsAt(drawing, moment, explored) {
  return drawing.layers.flatMap((layer) => layerItems(layer, moment, explored));
}

/** The pane that has the disks, with that layer. */
export function paneWithPiles() {
  for (const pane of drawnPanes) {
    const found = pane.drawing.layers.find((layer) => layer.kind === "piles");
    if (found) return { ...pane, piles: found.layer };
  }
}

/** @param {Moment} moment */
function captionAt({ step, visits }) {
  const running = visits.at(-1);
  const ofStatement = running && lesson.captions[running.statement.caption].join(running.call.signature);
  const outsideCalls = step === 0n ? lesson.opening : lesson.closing;
  return ofStatement ?? outsideCalls ?? "";
}

/** @param {Moment} moment */
export function progressAt(moment) {
  return lesson.start
    ? say("progress.move", { number: grouped(moveNumber(moment)), total: grouped(lastMoveNumber) })
    : say("progress.step", { step: grouped(moment.step), steps: grouped(lastStep) });
}

/**
 * @param {Moment} moment
 * @param {bigint} [explored] See `layerItems`.
 */
export function drawPanes(moment, explored) {
  drawnPanes = lesson.panes.flatMap(({ name, sizeInLayout, sizes }) => {
    const versions = sizes[sizeInLayout[layoutNumber]];
    const drawing = versions.find(({ language }) =>
      [null, field("language").value].includes(language),
    )?.drawing;
    return drawing ? [{ svg: element(name), drawing, items: itemsAt(drawing, moment, explored) }] : [];
  });
  for (const { svg, drawing, items } of drawnPanes) drawItems(svg, drawing, items);
  Object.assign(paneWithPiles()?.svg ?? {}, { role: "img", ariaLabel: describeBoard(moment.board) });
  element("progress").textContent = progressAt(moment);
  const note = lesson.notes[`${moment.step}`];
  if (note) element("caption").innerHTML = note.html;
  else writeCaption(element("caption"), captionAt(moment));
}

/**
 * Flies whatever has moved since an earlier moment. A refused move is tried, and turns back.
 * @param {Moment} before
 * @param {Moment} moment
 * @param {number} seconds
 */
export function animatePanes(before, { statement, board, ...moment }, seconds) {
  for (const { svg, drawing, items } of drawnPanes.filter(({ items }) => items.some(({ key }) => key))) {
    if (statement?.action !== "refuse") {
      fly(svg, itemsAt(drawing, before), items, seconds);
    } else if (board.includes(statement.move.from) && statement.move.to < lesson.shared.pegNames.length) {
      const attempt = board.with(board.indexOf(statement.move.from), statement.move.to);
      fly(svg, items, itemsAt(drawing, { ...moment, board: attempt }), seconds, true);
    }
  }
}

/**
 * Shows the panes that the reader has chosen, except where a question says otherwise.
 * @param {{needs: string[], hides: string[]}} [question]
 */
export function showPanes(question) {
  for (const box of document.querySelectorAll("[data-shows]")) {
    const name = box.getAttribute("data-shows") ?? "";
    const isShown = field(`show-${name}`).checked || question?.needs.includes(name);
    // A hidden caption is still read aloud.
    if (name === "caption") box.classList.toggle("unseen", !isShown);
    else box.toggleAttribute("hidden", !isShown);
    box.classList.toggle("withheld", question?.hides.includes(name) ?? false);
  }
}
