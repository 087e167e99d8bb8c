// The page must draw what Rust draws: every shape of every pane, at seeded random steps.

import { readFileSync, readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { SAMPLES, hanoi, openLesson, openTraced, seeded, test } from "./support.js";

/** Compares the page with a frame. It runs in the browser. */
function differences(frameSource) {
  const frame = new DOMParser().parseFromString(frameSource, "image/svg+xml");
  const style = getComputedStyle(document.body);
  const added = ["role", "aria-label", "tabindex"];
  const shapes = (pane) =>
    [...pane.querySelectorAll("*")].map((shape) => {
      const attributes = [...shape.attributes]
        .filter(({ name }) => !added.includes(name))
        .map(({ name, value }) => `${name}=${value}`);
      return `${shape.localName} ${attributes.join(" ").replace(/var\((--\w+)\)/g, (_, name) => style.getPropertyValue(name))} ${shape.textContent}`;
    });
  const panes = [...frame.querySelectorAll("[data-pane]:not([data-pane=caption])")];
  const words = (text) => text.replace(/\s+/g, " ").trim();
  const said = ["#progress", "[role=status]"]
    .map((selector) => document.querySelector(selector).textContent)
    .join(". ");
  return {
    rust: [...panes.map(shapes), words(frame.querySelector("desc").textContent)],
    page: [
      ...panes.map((pane) => shapes(document.getElementById(pane.dataset.pane))),
      words(`${said} ${document.getElementById("board")?.ariaLabel ?? ""}`),
    ],
  };
}

async function expectEqual(page, file, step) {
  const seek = (hash) =>
    new Promise((done) => {
      addEventListener("hashchange", done, { once: true });
      location.hash = hash;
    });
  await page.evaluate(seek, `step=${step}&${Math.random()}`);
  const found = await page.evaluate(differences, readFileSync(test.info().outputPath(file), "utf8"));
  expect(found.page, file).toEqual(found.rust);
}

const TRACED = [
  "fib",
  "fact",
  "markup",
  "endless",
  "solver",
  "refused-solver",
  "refused-list",
  "empty-peg",
  "unfinished-list",
];

const PUZZLES = [
  "1",
  "4 --code python",
  "5 --from B --to A",
  "9 --code racket",
  "33",
  "64",
  "3 --panes board,caption,code,stack,tree,counter,graph",
  "7 --rules cyclic --panes board,graph,caption",
  "64 --rules cyclic --to B",
  "64 --rules adjacent --code pseudo",
  "64 --pegs 4",
  "64 --pegs 7",
  "64 --method iterative",
  "64 --start random --goal random --seed 5",
];

for (const puzzle of PUZZLES) {
  test(`the page equals Rust for ${puzzle}`, async ({ page }) => {
    const random = seeded(puzzle.length);
    const count = BigInt(hanoi("solve", puzzle.replace(/ --(code|panes) \S+/g, ""), "--format count"));
    await openLesson(page, puzzle);
    for (const move of [1n, count, (count + 1n) / 2n, random(count) + 1n, random(count) + 1n]) {
      hanoi("frames", puzzle, `--step line --moves ${move} -o ${move}`);
      const files = readdirSync(test.info().outputPath(`${move}`));
      for (const file of new Set([files.at(-1), files[random(files.length)], files[random(files.length)]])) {
        await expectEqual(page, `${move}/${file}`, file.match(/\d+/)[0]);
      }
    }
  });
}

for (const name of TRACED) {
  test(`the page equals Rust for the run "${name}"`, async ({ page }) => {
    await openTraced(page, name);
    const files = readdirSync(test.info().outputPath()).filter((file) => file.endsWith(".svg"));
    expect(files.length).toBeGreaterThan(2);
    for (const file of files) await expectEqual(page, file, file.match(/\d+/)[0]);
  });
}

const PROGRAMS = [
  "python/binary_search.py",
  "python/orderings.py",
  "python/search_tree.py",
  "python/cyclic_graph.py",
  "python/non_ascii.py",
  "rust/flood_fill.rs",
  "rust/hanoi.rs",
];

for (const program of PROGRAMS) {
  test(`the page equals Rust for ${program}`, async ({ page }) => {
    const random = seeded(program.length);
    hanoi("export", [SAMPLES + program], "-o trace.jsonl");
    hanoi("frames trace.jsonl");
    await openLesson(page, "trace.jsonl");
    const files = readdirSync(test.info().outputPath("frames"));
    const some = Array.from({ length: 12 }, () => files[random(files.length)]);
    for (const file of [files[0], ...some, files.at(-1)]) {
      await expectEqual(page, `frames/${file}`, Number(file.match(/\d+/)[0]));
    }
  });
}
