// What the browser tests share: making pages with the real command, and measuring what they draw.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export const binary = fileURLToPath(new URL("../../target/debug/hanoi", import.meta.url));
export const SAMPLES = fileURLToPath(new URL("../programs/", import.meta.url));

/** Any script error, or any request that leaves the machine's files, fails the test. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => /^(file|data|about):/.test(request.url()) || faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

/**
 * Runs `hanoi` in this test's own folder. A string is split at spaces, and an array is taken as it
 * is. After `{ mayFail: true }`, exit status 1 is no error.
 */
export function hanoi(...parts) {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  const list = parts.flatMap((part) => (Array.isArray(part) ? part : part.mayFail ? [] : part.split(" ")));
  const { status, stdout, stderr } = spawnSync(binary, list, { cwd, encoding: "utf8" });
  expect(parts.at(-1).mayFail ? [0, 1] : [0], stderr).toContain(status);
  return stdout;
}

export function addressOf(file) {
  return pathToFileURL(test.info().outputPath(file)).href;
}

export async function openLesson(page, options, hash = "") {
  hanoi("export", options);
  await page.goto(addressOf("lesson.html") + hash);
}

/** Opens one of the runs in `traced_runs.rs`, which `cargo test` builds. */
export async function openTraced(page, name) {
  const program = fileURLToPath(new URL("../../target/debug/examples/traced-runs", import.meta.url));
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  execFileSync(program, [name], { cwd });
  await page.goto(addressOf("lesson.html"));
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** The position as drawn once everything has landed, measured on the screen: "A:3,2 B:1". */
export function drawnPosition(page) {
  return page.locator("html").evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const measure = (name) =>
      [...document.querySelectorAll(`[data-${name}]`)].map((node) => {
        const box = node.getBoundingClientRect();
        return {
          name: node.dataset[name],
          x: box.x + box.width / 2,
          y: box.y + box.height / 2,
          top: box.top,
        };
      });
    const disks = measure("disk").sort((one, other) => other.y - one.y);
    const piles = measure("peg").map((peg) => [
      peg.name,
      disks.filter((disk) => Math.abs(disk.x - peg.x) < 2 && disk.y > peg.top).map((disk) => disk.name),
    ]);
    return piles
      .filter(([, pile]) => pile.length)
      .map(([peg, pile]) => `${peg}:${pile}`)
      .join(" ");
  });
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

export function overflow(page) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { across: scrollWidth > innerWidth, down: scrollHeight > innerHeight };
  });
}

/** The size in pixels of the smallest text that is on show, in the drawings and around them. */
export function smallestText(page, selector = "body *") {
  return page.locator(selector).evaluateAll((elements) => {
    const hasWords = ({ childNodes }) => [...childNodes].some((node) => node.data?.trim());
    const sizes = elements
      .filter((element) => hasWords(element) && element.checkVisibility())
      .map((element) => parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1));
    return Math.round(Math.min(...sizes) * 10) / 10;
  });
}

/** Each of some elements is whole in the window, and the controls cover none of the others. */
export async function expectInView(page, selectors) {
  const outOfView = await page.evaluate((selectors) => {
    const controls = document.querySelector("#console")?.getBoundingClientRect();
    return selectors.split(", ").filter((selector) => {
      const { top, bottom, left, right, height } = document.querySelector(selector).getBoundingClientRect();
      const isCovered =
        !["#console", "#more"].includes(selector) && controls?.top < bottom - 1 && controls?.bottom > top + 1;
      return (
        height === 0 ||
        isCovered ||
        top < -1 ||
        left < -1 ||
        bottom > innerHeight + 1 ||
        right > innerWidth + 1
      );
    });
  }, selectors);
  expect(outOfView, JSON.stringify(page.viewportSize())).toEqual([]);
}

/** Opens the panel with the rest of a walkthrough's controls. */
export function more(page) {
  return button(page, "More").click();
}

/** The same numbers every time: each call gives a BigInt from 0 up to, but not including, a bound. */
export function seeded(seed) {
  let state = BigInt(seed);
  return (bound) => {
    state = (state * 0xda942042e4dd58b5da942042e4dd58b5da942042e4dd58b5n + 1n) % 2n ** 192n;
    return (state >> 64n) % BigInt(bound);
  };
}
