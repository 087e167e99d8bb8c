// Makes the pegs buttons. They lie in an SVG of their own over the board, so redrawing the board
// never takes the focus away from them.

/** @import { Board, Extent, Piles, Shapes } from "data.js" */
import { describePiles } from "shared/board.js";
import { drawItems } from "shared/items.js";
import { element } from "shared/page.js";

/**
 * @param {{extent: Extent, shapes: Shapes}} pane
 * @param {Piles} piles
 * @param {(peg: number) => void} press
 */
export function makePegButtons(pane, piles, press) {
  drawItems(element("pegs"), pane, piles.targets);
  pegButtons().forEach((button, peg) => {
    button.setAttribute("role", "button");
    button.tabIndex = 0;
    button.onclick = () => press(peg);
    button.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      press(peg);
    };
  });
}

export function pegButtons() {
  return [...element("pegs").querySelectorAll("rect")];
}

/**
 * @param {Board} board
 * @param {number | null} chosen The peg that a move starts from.
 */
export function labelPegButtons(board, chosen) {
  const piles = describePiles(board);
  pegButtons().forEach((button, peg) =>
    Object.assign(button, { ariaLabel: piles[peg], ariaPressed: `${peg === chosen}` }),
  );
}
