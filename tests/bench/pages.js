// The pages, in Chromium: from opening to ready, and from a key press to the end of layout.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium as driver } from "@playwright/test";
import { chromium } from "../playwright.config.js";

const [hanoi, file] = ["release/hanoi", "bench/page.html"].map(
  (path) => new URL(`../../target/${path}`, import.meta.url),
);
mkdirSync(new URL(".", file), { recursive: true });

/** Runs in the page. With no keys, it drags the timeline about instead. */
async function respond(keys) {
  const times = [];
  for (let turn = 0; turn < 200; turn++) {
    await new Promise(requestAnimationFrame);
    const [start, slider] = [performance.now(), document.getElementById("scrub")];
    if (keys) {
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key: keys[turn % keys.length], bubbles: true }),
      );
    } else {
      slider.value = (turn * 2741) % Number(slider.max);
      slider.dispatchEvent(new Event("input"));
    }
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  times.sort((one, other) => one - other);
  return [performance.getEntriesByType("navigation")[0].loadEventEnd, times[100], times[197]];
}

const browser = await driver.launch({ executablePath: chromium });
const jobs = [
  ...[
    "5",
    "64",
    "64 --rules cyclic",
    "64 --pegs 5",
    "64 --method iterative",
    "64 --start random --seed 1",
  ].map((puzzle) => [`export ${puzzle}`]),
  ["export calls_10000.py"],
  ["export calls_100000.py"],
  ["export 64", "p"],
  ["play 4", "sdsdsasu"],
  ["play 10 --rules adjacent", "hsdsasu"],
  ["play 64", "sdsdsasu"],
];
console.log("\n| page | action | opens in ms | median ms | 99th percentile ms |\n|---|---|--:|--:|--:|");
for (const [command, keys] of jobs) {
  execFileSync(fileURLToPath(hanoi), [...command.split(" "), "-o", fileURLToPath(file)], {
    cwd: new URL("programs", import.meta.url),
  });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(file.href);
  const times = await page.evaluate(respond, keys);
  console.log(
    `| \`${command}\` | ${keys === "p" ? "predict on and off" : keys ? "key" : "seek"} | ${times.map((time) => time.toFixed(1)).join(" | ")} |`,
  );
  await page.close();
}
await browser.close();
