// Nothing of a player's is lost: not to a second tab, a stray key, another size or a reload.

import { expect } from "@playwright/test";
import { THREE, caption, openGame, tap } from "./game-support.js";
import { button, drawnPosition, press, test } from "./support.js";

const moves = (page) => page.locator("#moves");
const handIn = (page) => page.getByLabel("Your moves");

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

test("two tabs follow each other, to the win", async ({ page }) => {
  await openGame(page, "3");
  const other = await secondTab(page);
  for (const [index, move] of THREE.entries()) {
    const [playing, watching] = index % 2 ? [other, page] : [page, other];
    await tap(playing, [move]);
    await expect(moves(watching)).toContainText(`Moves: ${index + 1} `);
  }
  await expect(handIn(other)).toHaveValue(/7. Move disk 1 from A to C$/);
});

for (const [keys, after] of [
  ["s", ""],
  ["h", ""],
  ["r", "u"],
  ["4", "3"],
]) {
  test(`${keys} in a tab that missed the news loses nothing`, async ({ page, context }) => {
    await context.addInitScript(() =>
      addEventListener("storage", (event) => event.stopImmediatePropagation()),
    );
    await openGame(page, "3");
    const other = await secondTab(page);
    await tap(page, THREE.slice(0, 3));
    await expect.poll(() => other.evaluate(() => Object.values(localStorage).join())).toContain("020121");
    await press(other, keys);
    await other.reload();
    if (after) await press(other, after);
    expect(await drawnPosition(other)).toBe("A:3 B:2,1");
  });
}

test("each size keeps its own game, and the page reopens at the last", async ({ page }) => {
  await openGame(page, "3");
  await tap(page, THREE.slice(0, 2));
  await press(page, "3 +");
  await tap(page, ["AB"]);
  await press(page, "9 2");
  await page.reload();
  expect(await drawnPosition(page)).toBe("A:2,1");
  await press(page, "4");
  expect(await drawnPosition(page)).toBe("A:4,3,2 B:1");
  await press(page, "-");
  expect(await drawnPosition(page)).toBe("A:3 B:2 C:1");
});

test("Undo takes back a restart, also after more moves, more restarts and a reload", async ({ page }) => {
  await openGame(page, "3");
  await tap(page, THREE.slice(0, 3));
  await press(page, "r r");
  await expect(caption(page)).toContainText("Undo brings back your last game");
  await expect(button(page, "Undo")).toBeEnabled();
  await press(page, "s d s r");
  await page.reload();
  await press(page, "u");
  expect(await drawnPosition(page)).toBe("A:3,2 B:1");
  await press(page, "u u");
  expect(await drawnPosition(page)).toBe("A:3 B:2,1");
  await expect(moves(page)).toContainText("Moves: 3 ");
  await press(page, "y y");
  expect(await drawnPosition(page)).toBe("A:3,2 B:1");
});

test("Undo takes back all that a stray F played, and that game sets no record", async ({ page }) => {
  await openGame(page, "3");
  await tap(page, THREE.slice(0, 4));
  await press(page, "f");
  await expect(caption(page)).toContainText("Solved");
  await page.reload();
  await press(page, "u");
  expect(await drawnPosition(page)).toBe("B:2,1 C:3");
  await tap(page, THREE.slice(4));
  await expect(caption(page)).toContainText("Solved, with some help");
});

test("a won game keeps its moves and its time through a reload, a size and a restart", async ({ page }) => {
  await openGame(page, "2");
  await tap(page, ["AC", "CB", "AC", "BC"]);
  const [list, time] = [await handIn(page).inputValue(), await page.getByRole("timer").textContent()];
  for (const keys of ["u", "5 2", "r u"]) {
    await page.reload();
    await press(page, keys);
    await expect(caption(page)).toContainText("This game is solved");
    await expect(handIn(page)).toBeVisible();
    await expect(handIn(page)).toHaveValue(list);
    await expect(page.getByRole("timer")).toHaveText(time);
    await expect(page.locator("#wasted i")).toHaveCount(1);
  }
});

async function store(page, entries) {
  await page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  await page.reload();
}

test("all that version 1 saved opens, outlasts play at another size, and is left as it was", async ({
  page,
}) => {
  await page.clock.setFixedTime(65_005);
  await openGame(page, "3");
  const older = {
    "hanoi-lab/1/round/3 pegs, classic, A to C/3": `{"disks":4,"moves":"010212","made":2,"started":5,"wasHelped":true}`,
    "hanoi-lab/1/best/3 pegs, classic, A to C/4": `{"time":61230,"moves":17}`,
    "hanoi-lab/1/muted": "true",
  };
  await store(page, older);
  await press(page, "3 s d s");
  await page.reload();
  await press(page, "4");
  expect(await drawnPosition(page)).toBe("A:4,3 B:1 C:2");
  await expect(page.getByRole("timer")).toHaveText("1:05.00");
  await expect(page.locator("#best")).toHaveText(/1:01.23.* 17$/);
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await press(page, "y");
  await page.reload();
  expect(await drawnPosition(page)).toBe("A:4,3 C:2,1");
  await tap(page, "AB CA CB AB AC BC BA CA BC AB AC BC".split(" "));
  await expect(caption(page)).toContainText("Solved, with some help");
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(older);
});

test("version 2 of a saved game opens, and a damaged one gives a new game", async ({ page }) => {
  await openGame(page, "3");
  const key = "hanoi-lab/2/rounds/3 pegs, classic, A to C/3/3";
  const load = (save) => store(page, { [key]: JSON.stringify(save) });
  const saved = { moves: "0201", made: 2, started: 5, ended: null, wasHelped: false, finishedFrom: null };
  await load({ current: { ...saved, made: 0 }, earlier: [{ ...saved, made: 1 }], later: [] });
  await press(page, "u");
  expect(await drawnPosition(page)).toBe("A:3,2 C:1");
  for (const damage of [{ ended: 9 }, { finishedFrom: -1 }, { finishedFrom: 2 }, { started: "noon" }]) {
    await load({ current: { ...saved, ...damage }, earlier: 7 });
    await expect(caption(page)).toContainText("damaged");
    await press(page, "u s d s");
    expect(await drawnPosition(page)).toBe("A:3,2 B:1");
  }
});
