// The page of `export --explain`.

import { readFileSync, writeFileSync } from "node:fs";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import {
  addressOf,
  button,
  drawnPosition,
  expectAccessible,
  expectInView,
  hanoi,
  openLesson,
  overflow,
  press,
  smallestText,
  test,
} from "./support.js";

const caption = (page) => page.getByRole("status");
const heading = (page) => page.getByRole("heading", { level: 1 });
const inTarget = (path) => fileURLToPath(new URL(`../../target/${path}`, import.meta.url));

/** Each cue of the subtitles: its start and end in seconds, and its words. */
function cuesOf(options) {
  hanoi("export", options, "-o a.vtt");
  const seconds = (time) => time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
  const blocks = readFileSync(test.info().outputPath("a.vtt"), "utf8").trim().split("\n\n").slice(1);
  return blocks.map((block) => {
    const [times, ...lines] = block.split("\n");
    const [start, end] = times.split(" --> ").map(seconds);
    return { start, end, words: lines.join(" ") };
  });
}

test("it plays the film's cues in the film's time, and waits at each question", async ({ page }) => {
  const cues = cuesOf("4 --explain");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install({ time: 0 });
  await openLesson(page, "4 --explain");
  await page.clock.pauseAt(100_000);
  await press(page, "Space");
  let questions = 0;
  for (const { start, end, words } of cues) {
    await page.clock.runFor((end - start) * 1000 - 100);
    await expect(caption(page)).toHaveText(words);
    await page.clock.runFor(100);
    if (!words.endsWith("?")) continue;
    questions++;
    await page.clock.runFor(60_000);
    await expect(caption(page)).toHaveText(`${words} Think it over, then press → to go on.`);
    await press(page, "PageDown");
  }
  expect(questions).toBeGreaterThan(4);
  await page.clock.runFor(1000);
  await expect(button(page, "Play")).toBeVisible();
  expect(await drawnPosition(page)).toBe("C:4,3,2,1");
});

test("chapters, keys and links go to their cues", async ({ page }) => {
  await openLesson(page, "4 --explain");
  await button(page, "3. Three flights").click();
  await expect(heading(page)).toHaveText("Three flights");
  await press(page, "ArrowRight");
  await expect.poll(() => drawnPosition(page)).toBe("A:4 B:3,2,1");
  await expectAccessible(page);
  await press(page, "ArrowLeft");
  expect(await drawnPosition(page)).toBe("A:4,3,2,1");
  await press(page, "] ]");
  await expect(page.locator("#code")).toContainText("fn hanoi");
  await expect(page).toHaveURL(/#step=18$/);
  await page.reload();
  await expect(heading(page)).toHaveText("The code");
  await page.goto(`${addressOf("lesson.html")}#chapter=9`);
  await expect(heading(page)).toHaveText("The legend");
  await page.goto(`${addressOf("lesson.html")}#chapter=11`);
  await expect(page.getByRole("alert")).toHaveText("“11” is not a whole number from 1 to 10.");
});

for (const [width, height, least] of [
  [1280, 720, 15],
  [680, 640, 12],
  [375, 667, 12],
  [667, 330, 12],
]) {
  test(`every cue is legible at ${width}x${height}, with its words and its board in view`, async ({
    page,
  }) => {
    const count = cuesOf("4 --explain").length;
    await page.setViewportSize({ width, height });
    await openLesson(page, "4 --explain", `#step=${count - 1}`);
    for (let cue = 0; cue < count; cue++) {
      expect(await smallestText(page)).toBeGreaterThanOrEqual(least);
      if (least === 15) expect(await smallestText(page, "#code text:last-child")).toBeGreaterThanOrEqual(24);
      await expectInView(page, (await page.locator("#board").count()) ? "#board, #caption" : "#caption");
      expect((await overflow(page)).across).toBe(false);
      await press(page, "ArrowLeft");
    }
  });
}

test("a narrated page speaks each cue from its own place, and a teacher's words stay text", async ({
  page,
}) => {
  const scenes = `[[scenes]]\ntitle = "<i>{disks}"\ncues = [{ text = "<b>One</b>." }, { text = "*Two* and three." }]`;
  writeFileSync(test.info().outputPath("a.toml"), scenes);
  process.env.PATH += delimiter + inTarget("python/bin");
  await openLesson(page, ["--lesson", "a.toml", "--voice", inTarget("voice/en_US-ljspeech-medium.onnx")]);
  await expect(heading(page)).toHaveText("<i>4");
  await expect(caption(page)).toHaveText("<b>One</b>.");
  const audio = () =>
    page.locator("audio").evaluate(({ paused, currentTime, muted }) => ({ paused, currentTime, muted }));
  await press(page, "ArrowRight Space");
  await expect.poll(async () => (await audio()).currentTime).toBeGreaterThan(1);
  await press(page, "m Home");
  expect(await audio()).toMatchObject({ paused: true, muted: true });
});
