// The real JupyterLab, started by `hanoi lab`.

import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { peg } from "./game-support.js";
import { binary, button, drawnPosition, smallestText } from "./support.js";

/** Clicks in the first player and in a game, and then saves and runs edits of the notebook's third cell. */
async function expectSaveAndRunKeys(page, file) {
  const [cells, frames] = [page.locator(".jp-Cell"), page.locator("iframe[data-fit]")];
  const [player, game] = [0, 2].map((index) => frames.nth(index).contentFrame());
  const savedSource = (index) =>
    [JSON.parse(readFileSync(file, "utf8")).cells[index]?.source].flat().join("");
  const edit = async (index, source) => {
    await cells.nth(index).locator(".cm-content").click();
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText(source);
  };

  await edit(2, "game(2)");
  await button(player, "Go to the start").click();
  await page.keyboard.press("Control+s");
  await expect.poll(() => savedSource(2)).toBe("game(2)");
  await page.keyboard.press("ArrowRight");
  expect(await drawnPosition(player)).toBe("A:3,2 C:1");
  await page.keyboard.press("Shift+Enter");
  await expect(frames).toHaveCount(3, { timeout: 120_000 });

  for (const [keys, factor, cellCount] of [
    ["Control+Enter", 6, 4],
    ["Alt+Enter", 8, 5],
  ]) {
    await edit(3, `${factor} * 111`);
    await peg(game, "A").click();
    await page.keyboard.press("Control+s");
    await expect.poll(() => savedSource(3)).toBe(`${factor} * 111`);
    await page.keyboard.press(keys);
    await expect(cells.nth(3).locator(".jp-OutputArea")).toContainText(`${factor * 111}`, {
      timeout: 120_000,
    });
    await expect(cells).toHaveCount(cellCount);
  }
  // The two clicks picked the disk up and put it back, and no key reached the game.
  await expect(game.getByRole("status")).toContainText("Disk 1 is back on A");
}

/** A 1366 by 768 screen at 125%, with the file browser open. */
async function expectToFitALaptop(page, frame) {
  await page.setViewportSize({ width: 1093, height: 614 });
  const room = await page.locator(".jp-NotebookPanel-notebook").boundingBox();
  const player = frame.contentFrame();
  await expect(async () => {
    const boxes = await Promise.all(
      ["#board", "#stack", "#console"].map((part) => player.locator(part).boundingBox()),
    );
    const span = Math.max(...boxes.map(({ y, height }) => y + height)) - Math.min(...boxes.map(({ y }) => y));
    expect(span).toBeLessThanOrEqual(room.height);
    expect(await smallestText(player)).toBeGreaterThanOrEqual(12);
  }).toPass({ timeout: 10_000 });
}

test("in JupyterLab, players keep all keys but save and run, and show a still when untrusted", async ({
  page,
}) => {
  test.setTimeout(600_000);
  const folder = test.info().outputPath("course");
  const cell = (source, id) => ({
    cell_type: "code",
    id: `cell-${id}`,
    metadata: {},
    execution_count: null,
    outputs: [],
    source,
  });
  const cells = ["use hanoi_lab::*;\nsolve(3)", "solve(2)"].map(cell);
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    `${folder}/mine.ipynb`,
    JSON.stringify({
      cells,
      metadata: { kernelspec: { name: "rust", display_name: "Rust" } },
      nbformat: 4,
      nbformat_minor: 5,
    }),
  );

  const env = {
    ...process.env,
    JUPYTER_DATA_DIR: test.info().outputPath("data"),
    JUPYTERLAB_WORKSPACES_DIR: test.info().outputPath("workspaces"),
  };
  const lab = spawn(binary, ["lab", folder, "--", "--no-browser"], { env });
  try {
    let log = "";
    lab.stderr.on("data", (text) => (log += text));
    await expect.poll(() => log, { timeout: 120_000 }).toMatch(/http:\/\/127\.0\.0\.1:\d+\/\S*token=\w+\s/);
    const [, origin, token] = log.match(/(http:\/\/127\.0\.0\.1:\d+)\/\S*token=(\w+)\s/);
    expect((await fetch(`${origin}/api/contents`)).status).toBe(403);

    await page.setViewportSize({ width: 1280, height: 1400 });
    await page.goto(`${origin}/lab/tree/mine.ipynb?token=${token}`);
    await page.getByText("Rust | Idle").waitFor({ timeout: 120_000 });
    await page.locator(".jp-Cell .cm-content").first().click();
    const frames = page.locator("iframe[data-fit]");
    for (const count of [1, 2]) {
      await page.keyboard.press("Shift+Enter");
      await expect(frames).toHaveCount(count, { timeout: 120_000 });
    }
    const [first, second] = [0, 1].map((index) => frames.nth(index).contentFrame());
    await button(first, "Step forward").click();
    // In Jupyter itself, B would add a cell.
    for (const key of ["ArrowRight", "b"]) await page.keyboard.press(key);
    expect([await drawnPosition(first), await drawnPosition(second)]).toEqual(["A:3 B:2 C:1", "A:2,1"]);
    await expect(page.locator(".jp-Cell")).toHaveCount(3);
    await expect(page.locator(".hanoi-still").first()).toBeHidden();
    await expect(first.locator("html")).toContainClass("fitted");
    expect((await frames.first().boundingBox()).height).toBeCloseTo(
      (await first.locator("body").boundingBox()).height,
      -1,
    );
    await expectSaveAndRunKeys(page, `${folder}/mine.ipynb`);
    await expectToFitALaptop(page, frames.first());

    // The same output, in a notebook that someone else made.
    const html = await page.locator(".jp-RenderedHTML").first().innerHTML();
    const outputs = [{ output_type: "display_data", data: { "text/html": html }, metadata: {} }];
    writeFileSync(
      `${folder}/theirs.ipynb`,
      JSON.stringify({
        cells: [{ ...cells[0], outputs }],
        metadata: { kernelspec: { name: "rust", display_name: "Rust" } },
        nbformat: 4,
        nbformat_minor: 5,
      }),
    );
    await page.goto(`${origin}/lab/tree/theirs.ipynb?reset`);
    await expect(page.getByRole("img", { name: /^Move 3 disks from A to C/ })).toBeVisible({
      timeout: 60_000,
    });
    await expect(frames).toHaveCount(0);
  } finally {
    lab.kill();
  }
});
