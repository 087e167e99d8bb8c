// The real JupyterLab, started by `hanoi lab`.

import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { binary, button, drawnPosition } from "./support.js";

test("in JupyterLab, cells show players that keep to themselves, and a still when untrusted", async ({ page }) => {
  test.setTimeout(300_000);
  const folder = test.info().outputPath("course");
  const cell = (source, id) => ({ cell_type: "code", id: `cell-${id}`, metadata: {}, execution_count: null, outputs: [], source });
  const cells = ["use hanoi_lab::*;\nsolve(3)", "solve(2)"].map(cell);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/mine.ipynb`, JSON.stringify({ cells, metadata: { kernelspec: { name: "rust", display_name: "Rust" } }, nbformat: 4, nbformat_minor: 5 }));

  const env = { ...process.env, JUPYTER_DATA_DIR: test.info().outputPath("data"), JUPYTERLAB_WORKSPACES_DIR: test.info().outputPath("workspaces") };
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
    expect((await frames.first().boundingBox()).height).toBeCloseTo((await first.locator("body").boundingBox()).height, -1);

    // The same output, in a notebook that someone else made.
    const html = await page.locator(".jp-RenderedHTML").first().innerHTML();
    const outputs = [{ output_type: "display_data", data: { "text/html": html }, metadata: {} }];
    writeFileSync(`${folder}/theirs.ipynb`, JSON.stringify({ cells: [{ ...cells[0], outputs }], metadata: { kernelspec: { name: "rust", display_name: "Rust" } }, nbformat: 4, nbformat_minor: 5 }));
    await page.goto(`${origin}/lab/tree/theirs.ipynb?reset`);
    await expect(page.getByRole("img", { name: /^Move 3 disks from A to C/ })).toBeVisible({ timeout: 60_000 });
    await expect(frames).toHaveCount(0);
  } finally {
    lab.kill();
  }
});
