// Sizes and places of things on the screen, in the windows that people have.

import { expect } from "@playwright/test";
import {
  SAMPLES,
  addressOf,
  button,
  expectInView,
  hanoi,
  openLesson,
  overflow,
  press,
  smallestText,
  test,
} from "./support.js";

const PROJECTORS = [
  [1280, 720],
  [1920, 1080],
];
const COLUMNS = [
  [680, 640],
  [680, 400],
  [800, 640],
  [820, 1180],
  [900, 560],
  [1024, 768],
  [1093, 500],
  [1366, 650],
];
const PHONES = [
  [320, 568],
  [375, 667],
  [390, 844],
  [667, 330],
  [844, 390],
];

for (const puzzle of ["1", "4", "8", "64", "4 --rules cyclic", "6 --pegs 4"]) {
  test(`${puzzle} is legible from a projector down to a phone`, async ({ page }) => {
    await openLesson(page, puzzle, "#move=1");
    const resize = async ([width, height]) => {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      expect((await overflow(page)).across).toBe(false);
    };
    for (const size of PROJECTORS) {
      await resize(size);
      expect(await smallestText(page), `${size}`).toBeGreaterThanOrEqual(15);
      await expectInView(page, "#board, #caption, #code, #stack, #tree, #console");
    }
    for (const size of COLUMNS) {
      await resize(size);
      expect(await smallestText(page), `${size}`).toBeGreaterThanOrEqual(12);
      await expectInView(page, "#board, #stack, #console");
    }
    for (const size of PHONES) {
      await resize(size);
      expect(await smallestText(page), `${size}`).toBeGreaterThanOrEqual(12);
      await expectInView(page, "#board, #caption, #console");
    }
  });
}

test("so is a user's program", async ({ page }) => {
  await openLesson(page, [`${SAMPLES}python/quicksort.py`], "#step=30");
  expect(await smallestText(page)).toBeGreaterThanOrEqual(15);
  for (const [width, height] of COLUMNS) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => smallestText(page)).toBeGreaterThanOrEqual(12);
    await expectInView(page, "#code, #stack, #console");
  }
});

test("beside the board alone, code has 24 pixels", async ({ page }) => {
  await openLesson(page, "4 --panes board,code");
  expect(await smallestText(page, "#code text:last-child")).toBeGreaterThanOrEqual(24);
});

for (const [width, height] of [
  [375, 667],
  [667, 330],
]) {
  test(`on a phone of ${width}x${height}, each question and a game's win are in view with the board`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openLesson(page, "3 --quiz");
    for (let question = 0; question < 12; question++) {
      await page.evaluate(() => scrollTo(0, 0));
      await expectInView(page, "#board, #caption");
      expect(await smallestText(page)).toBeGreaterThanOrEqual(12);
      if ((await page.locator("#quiz button").count()) > 0)
        await page.locator("#quiz button").first().click();
      else for (const peg of [0, 1]) await page.locator("#pegs rect").nth(peg).click();
      await page.locator("#quiz button").click();
    }
    hanoi("play 1");
    await page.goto(addressOf("game.html"));
    await press(page, "ArrowDown ArrowRight ArrowRight ArrowDown");
    await expect(page.getByRole("status")).toContainText("Solved");
    await expectInView(page, "#board, #caption, #restart");
    expect(await smallestText(page)).toBeGreaterThanOrEqual(12);
  });
}

test("the toolbar has what a first lesson needs, and one click shows the rest", async ({ page }) => {
  await openLesson(page, "4");
  const shown = () => page.locator("button, select, input").filter({ visible: true }).count();
  expect(await shown()).toBe(9);
  await button(page, "More").click();
  await expect(page.locator("#more").locator("button, select, input").filter({ visible: false })).toHaveCount(
    0,
  );
  await expectInView(page, "#more");
});
