// Other things that a browser shows: the animated SVG, a review, and a lesson file's notes.

import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { addressOf, button, drawnPosition, expectAccessible, hanoi, press, test } from "./support.js";

const reference = (name) => fileURLToPath(new URL(`../reference/${name}`, import.meta.url));

test("the animated SVG shows one scene at a time, with its disk in flight", async ({ page }) => {
  hanoi("export 2 -o film.svg");
  await page.goto(addressOf("film.svg"));
  const at = (seconds) =>
    page.evaluate(async (seconds) => {
      document.documentElement.pauseAnimations();
      document.documentElement.setCurrentTime(seconds);
      await new Promise(requestAnimationFrame);
      const shown = (selector) =>
        [...document.querySelectorAll(selector)].filter((node) => node.getBoundingClientRect().width > 0);
      const middle = (node) => node.getBoundingClientRect().x + node.getBoundingClientRect().width / 2;
      const [first, second] = shown("[data-peg]").map(middle);
      const pegs = shown("[data-disk='2']").map((disk) =>
        Math.round((middle(disk) - first) / (second - first)),
      );
      return `${shown("[data-pane=caption]").map((pane) => pane.querySelector("text").textContent)} ${pegs}`;
    }, seconds);
  expect(await at(0)).toBe("The 2 disks must go from A to C. 0");
  expect([await at(4.05), await at(4.45), await at(5.5)]).toEqual(
    [0, 1, 2].map((peg) => `Disk 2 moves from A to C. ${peg}`),
  );
  expect(await at(9.9)).toBe("Done: the 2 disks are on C. 2");
  expect(await at(10.1)).toBe(await at(0));
});

test("the animated SVG plays inside an image", async ({ page }) => {
  hanoi("export 4 -o film.svg --seconds-per-move 0.2");
  writeFileSync(test.info().outputPath("slide.html"), `<img src="film.svg">`);
  await page.goto(addressOf("slide.html"));
  const first = await page.screenshot();
  await expect.poll(async () => (await page.screenshot()).equals(first)).toBe(false);
});

test("a review plays up to the illegal move, and shows the right one beside it", async ({ page }) => {
  hanoi("check 3", [reference("submissions/second-call-order.txt")], "-o review.html", { mayFail: true });
  await page.goto(addressOf("review.html"));
  await press(page, "ArrowRight ArrowRight ArrowRight ArrowRight");
  await expect(page.getByRole("status")).toContainText(
    /Move 4 is refused.*disk 1 from A to B.*second recursive call/,
  );
  await expect(page.locator("#board")).toContainText(/✗.*✓/);
  expect(await drawnPosition(page)).toBe("A:3,1 B:2");
  await expectAccessible(page);
});

async function openReview(page, options, moves, hash) {
  hanoi("solve 1");
  writeFileSync(
    test.info().outputPath("moves.txt"),
    moves.map((move) => `Move disk ${move[0]} from ${move[1]} to ${move[2]}\n`).join(""),
  );
  hanoi("check", options, "moves.txt -o review.html", { mayFail: true });
  await page.goto("about:blank");
  await page.goto(addressOf("review.html") + hash);
}

test("a refused move has a number that links reach, and a review asks no questions", async ({ page }) => {
  await openReview(page, "3", ["1AC", "2AB", "3AB"], "#move=3");
  await expect(page.getByRole("status")).toContainText("Move 3 is refused");
  await expect(page.locator("#progress")).toHaveText("Move 3 of 3");
  await expect(button(page, "Predict")).toBeHidden();
  await press(page, "p ArrowLeft");
  await expect(page.locator("#progress")).toHaveText("Move 2 of 3");
});

test("a review's best move suits the goal, the disk and the end", async ({ page }) => {
  const caption = page.getByRole("status");
  await openReview(page, "3 --to any", ["1AB", "2AC", "3AB"], "#move=3");
  await expect(caption).toContainText("The best move here is disk 1 from B to C");
  await openReview(page, "2", ["1AB", "1AC"], "#move=2");
  await expect(caption).toContainText("The pegs are right, but the disk to move is 2");
  await expect(page.locator("#board")).not.toContainText("✓");
  for (const extra of ["1AC", "1CA"]) {
    await openReview(page, "1", ["1AC", extra], "#move=2");
    await expect(caption).toContainText("best move is none");
  }

  await openReview(page, "2", ["1AB", "2AB"], "#move=2");
  const [tick, peg] = [
    await page.locator("#board text", { hasText: "✓" }).last().boundingBox(),
    await page.locator("[data-peg=B]").boundingBox(),
  ];
  expect(Math.abs(tick.x - peg.x)).toBeGreaterThan(3 * tick.width);
});

test("a lesson file's note pauses the page, and all its text stays text", async ({ page }) => {
  hanoi("export --lesson", [reference("lesson-version-1.toml")]);
  await page.goto(addressOf("lesson.html"));
  await button(page, "Predict").click();
  await button(page, "</script>").click();
  await expect(page.getByRole("status")).toContainText(
    "Disk 2 moves from <i> to ç. <b>Où</b> & 'pourquoi' ?",
  );
  await expect(button(page, "</script>")).toBeVisible();
  await expect(page.locator("#progress")).toHaveText("Coup 2 sur 7");
});
