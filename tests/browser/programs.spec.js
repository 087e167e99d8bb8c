// The page for a user's own program.

import { expect } from "@playwright/test";
import { SAMPLES, addressOf, expectAccessible, hanoi, overflow, press, test } from "./support.js";

async function openProgram(page, program, options = []) {
  hanoi("export", [SAMPLES + program], options);
  await page.goto(addressOf("lesson.html"));
}

for (const [width, height] of [
  [1280, 720],
  [390, 844],
]) {
  test(`every pane of a program is in its own place at ${width}x${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openProgram(page, "python/quicksort.py");
    await press(page, "ArrowRight ArrowRight ArrowRight ArrowRight");
    await expect(page.locator("#progress")).toHaveText(/^Step 4 of/);
    const names = ["caption", "output", "code", "data", "stack", "tree"];
    const boxes = await Promise.all(names.map((name) => page.locator(`#${name}`).boundingBox()));
    const overlap = (one, other) =>
      Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x) > 1 &&
      Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y) > 1;
    expect(boxes.filter((box) => box.width < 100 || box.height < 50)).toEqual([]);
    expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
    expect(await overflow(page)).toEqual({ across: false, down: width < 700 });
    await expectAccessible(page);
  });
}

test("a quiz on a program asks what a call returns, beside its code", async ({ page }) => {
  await openProgram(page, "python/factorial.py", ["--quiz"]);
  await expect(page.getByRole("status")).toContainText("What does factorial(5) return?");
  await expect(page.locator("#code")).toContainText("return n * factorial(n - 1)");
  await expect(page.locator("#tree")).toBeHidden();
  await page.locator("#quiz").getByRole("button", { name: "120" }).click();
  await expect(page.getByRole("status")).toContainText("Right: 120");
});
