// The pages that marking a class makes.

import { mkdirSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  addressOf,
  drawnPosition,
  expectAccessible,
  expectInView,
  hanoi,
  overflow,
  test,
} from "./support.js";

const NAME = "Zoë <img src=x> & co";

function markClass() {
  const folder = test.info().outputPath(NAME);
  mkdirSync(folder, { recursive: true });
  const lists = ["A C", "A B\nA C\nB C", "A C\nA C\nC B"];
  lists.forEach((list, index) => writeFileSync(`${folder}/${index + 1}.txt`, list));
  hanoi("check 1..4", [NAME], "-o out", { mayFail: true });
}

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
]) {
  test(`the index leads to a page that opens on the smallest failure, at ${viewport.width} px`, async ({
    page,
  }) => {
    markClass();
    await page.setViewportSize(viewport);
    await page.goto(addressOf("out/index.html"));
    await expectAccessible(page);
    expect((await overflow(page)).across).toBe(false);
    await page.getByRole("link", { name: NAME }).click();
    await expect(page.getByRole("status")).toContainText("Move 2 is refused");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Feedback for ${NAME}`);
    await expect(page.locator("#verdict")).toContainText(
      "With 3 disks, your program makes a move that breaks a rule.",
    );
    await expect(page.locator("#verdict")).toContainText("Sizes with no file: 4.");
    expect(await drawnPosition(page)).toBe("A:3,2 C:1");
    await expectInView(page, "#verdict, #board, #caption, #console");
    await expectAccessible(page);
  });
}
