// What the tests of the game share: opening it, and playing it by pointer.

import { addressOf, hanoi } from "./support.js";

export const caption = (page) => page.getByRole("status");
export const peg = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}: `) });
/** The shortest solution for three disks. */
export const THREE = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"];

export async function openGame(page, options) {
  hanoi("play", options);
  await page.goto(addressOf("game.html"));
}

export async function tap(page, moves, action = "click") {
  for (const name of moves.join("")) await peg(page, name)[action]();
}

export async function middleOf(page, name) {
  const box = await peg(page, name).boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export async function dragBetween(page, start, end) {
  await page.mouse.move(...start);
  await page.mouse.down();
  await page.mouse.move(...end, { steps: 4 });
  await page.mouse.up();
}

export async function drag(page, moves) {
  for (const [from, to] of moves) {
    await dragBetween(page, await middleOf(page, from), await middleOf(page, to));
  }
}
