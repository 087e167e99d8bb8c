import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { THREE, caption, drag, dragBetween, middleOf, openGame, peg, tap } from "./game-support.js";
import { button, drawnPosition, expectAccessible, hanoi, overflow, press, seeded, test } from "./support.js";

/** Stands in for the device's voices, and notes what is said with which. */
function listen(page) {
  return page.addInitScript(() => {
    const voices = [
      { name: "remote", lang: "en-US", localService: false },
      { name: "local", lang: "en-GB", localService: true },
    ];
    window.said = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    Object.defineProperty(window, "speechSynthesis", {
      value: {
        getVoices: () => voices,
        cancel() {},
        speak: ({ text, voice }) => window.said.push(`${voice.name}: ${text}`),
      },
    });
  });
}

test("a win by keyboard is timed from the first pick-up, and sets a record", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await openGame(page, "4");
  await page.clock.pauseAt(100_000);
  await press(page, "2 s s");
  await expect(page.locator("#moves")).toHaveText("Moves: 0 (fewest possible: 3)");
  await page.clock.fastForward(61_230);
  await press(page, "s d j a ArrowDown ArrowLeft s ArrowRight d s d s");
  await page.clock.fastForward(5000);
  await expect(caption(page)).toContainText("Solved, in the fewest moves!");
  await expect(page.getByRole("timer")).toHaveText("1:01.23");
  await page.reload();
  await expect(page.locator("#best")).toHaveText("Your best: 1:01.23, moves: 3");
  await press(page, "0");
  await expect(page.locator("[data-disk]")).toHaveCount(10);
  const [counts, hand] = [
    await page.locator("#moves").boundingBox(),
    await page.locator("#hand").boundingBox(),
  ];
  expect(hand.y).toBeGreaterThan(counts.y + counts.height);
});

test("a time and a count of moves are shown as one best only if one game set both", async ({ page }) => {
  await page.clock.setFixedTime(0);
  await openGame(page, "1");
  for (const [moves, seconds, shown] of [
    [["AC"], 9, "Your best: 0:09.00, moves: 1"],
    [["AB", "BC"], 20, "Your best: 0:09.00, moves: 1"],
    [["AB", "BC"], 5, "Your fastest game: 0:05.00. Fewest moves in any game: 1"],
    [["AC"], 3, "Your best: 0:03.00, moves: 1"],
  ]) {
    await page.clock.setFixedTime(0);
    await press(page, "r s s");
    await page.clock.setFixedTime(seconds * 1000);
    await tap(page, moves);
    await expect(page.locator("#best")).toHaveText(shown);
  }
});

test("a win by dragging", async ({ page }) => {
  await openGame(page, "3");
  await drag(page, THREE);
  await expect(caption(page)).toContainText("Solved, in the fewest moves!");
  expect(await drawnPosition(page)).toBe("C:3,2,1");
});

test("a refused drag puts the disk back, and the next drag moves the disk that it starts on", async ({
  page,
}) => {
  await openGame(page, "3");
  await drag(page, ["AC", "AC"]);
  await expect(caption(page)).toContainText("which is smaller. Disk 2 is back on A.");
  expect(await drawnPosition(page)).toBe("A:3,2 C:1");
  await drag(page, ["CB"]);
  expect(await drawnPosition(page)).toBe("A:3,2 B:1");
});

test("with a disk in the hand, a drag takes what it starts on, and an unsteady tap drops", async ({
  page,
}) => {
  await openGame(page, "3");
  await tap(page, ["AC", "AC"]);
  await drag(page, ["CB"]);
  expect(await drawnPosition(page)).toBe("A:3,2 B:1");

  await tap(page, ["AB"]);
  expect(await drawnPosition(page)).toBe("A:3 B:1");
  const held = await page.locator(`[data-disk="2"]`).boundingBox();
  await dragBetween(page, [held.x + held.width / 2, held.y + held.height / 2], await middleOf(page, "C"));
  expect(await drawnPosition(page)).toBe("A:3 B:1 C:2");

  await tap(page, ["B"]);
  const [x, y] = await middleOf(page, "C");
  await dragBetween(page, [x, y], [x + 50, y]);
  expect(await drawnPosition(page)).toBe("A:3 C:2,1");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 667 } });

  test("a win by tapping and by dragging a finger", async ({ page }) => {
    await openGame(page, "3");
    await expectAccessible(page);
    await tap(page, THREE.slice(0, -1), "tap");
    const screen = await page.context().newCDPSession(page);
    for (const [type, name] of [["touchStart", "A"], ["touchMove", "B"], ["touchMove", "C"], ["touchEnd"]]) {
      const [x, y] = name ? await middleOf(page, name) : [];
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints: name ? [{ x, y }] : [] });
    }
    await expect(caption(page)).toContainText("Solved");
    for (const part of [caption(page), button(page, "Restart")]) await expect(part).toBeInViewport();
    expect((await overflow(page)).across).toBe(false);
    await expectAccessible(page);
  });
});

test("a win with nothing but named buttons and the status, as with a screen reader", async ({ page }) => {
  await openGame(page, "1");
  await page.getByRole("button", { name: "A: 1." }).press("Enter");
  await expect(caption(page)).toContainText("You hold disk 1");
  await page.getByRole("button", { name: "C: empty." }).dispatchEvent("click");
  await expect(caption(page)).toContainText("Solved");
});

test("an illegal drop changes nothing and is spoken, unless muted", async ({ page }) => {
  await listen(page);
  await openGame(page, "3");
  await press(page, "r");
  await tap(page, ["AC", "AC"]);
  await expect(caption(page)).toContainText("Disk 2 cannot go on disk 1");
  expect(await drawnPosition(page)).toBe("A:3 C:1");
  await tap(page, ["B"]);
  expect(await drawnPosition(page)).toBe("A:3 B:2 C:1");
  expect(await page.evaluate(() => window.said)).toEqual([
    "local: New game. Move 3 disks from A to C.",
    "local: Disk 2 cannot go on disk 1, which is smaller.",
  ]);
  await button(page, "Mute").click();
  await page.reload();
  await tap(page, ["AC"]);
  await expect(caption(page)).toContainText("cannot go");
  expect(await page.evaluate(() => window.said)).toEqual([]);
});

test("undo, redo and a reload keep the game", async ({ page }) => {
  await openGame(page, "3");
  await tap(page, THREE.slice(0, 3));
  await press(page, "u u y");
  await page.reload();
  expect(await drawnPosition(page)).toBe("A:3 B:2 C:1");
  await expect(page.getByRole("timer")).not.toHaveText("0:00.00");
  await button(page, "Redo").click();
  expect(await drawnPosition(page)).toBe("A:3 B:2,1");
});

test("version 1 of a saved game opens, and a damaged one is set aside", async ({ page }) => {
  await openGame(page, "3");
  const load = async (saved) => {
    await page.evaluate(
      (saved) => localStorage.setItem("hanoi-lab/1/round/3 pegs, classic, A to C/3", saved),
      saved,
    );
    await page.reload();
    return drawnPosition(page);
  };
  expect(await load(`{"disks":4,"moves":"010212","made":2,"started":5,"wasHelped":false}`)).toBe(
    "A:4,3 B:1 C:2",
  );
  for (const damaged of [
    `{"moves":"0202","made":2}`,
    `{"disks":"constructor"}`,
    `{"moves":7}`,
    `{"moves":"0x"}`,
  ]) {
    expect(await load(damaged)).toBe("A:3,2,1");
    await expect(caption(page)).toContainText("damaged");
  }
  expect(await load("{")).toBe("A:3,2,1");
});

test("it works with no storage and no speech", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "speechSynthesis", { value: undefined });
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked");
      },
    });
  });
  await openGame(page, "1");
  await press(page, "m s a s");
  await expect(page.locator("#best")).toContainText("moves: 1");
});

/** Breadth-first search over positions written as piles, with rules of its own. */
function distance(start, goal, isAllowed) {
  const seen = new Map([[JSON.stringify(start), 0]]);
  for (const [key, steps] of seen) {
    const piles = JSON.parse(key);
    if (key === JSON.stringify(goal)) return steps;
    piles.forEach((pile, from) =>
      piles.forEach((other, to) => {
        if (!pile.length || !isAllowed(from, to) || other.at(-1) <= pile.at(-1)) return;
        const next = JSON.stringify(piles.with(from, pile.slice(0, -1)).with(to, [...other, pile.at(-1)]));
        if (!seen.has(next)) seen.set(next, steps + 1);
      }),
    );
  }
}

const VARIANTS = [
  ["4", 3, () => true, "C:4,3,2,1"],
  ["3 --rules cyclic", 3, (from, to) => to === (from + 1) % 3, "C:3,2,1"],
  ["3 --rules adjacent --to B", 3, (from, to) => Math.abs(from - to) === 1, "B:3,2,1"],
  ["5 --pegs 4", 4, () => true, "D:5,4,3,2,1"],
  ["4 --start random --seed 3 --goal A:3,B:4,1,C:2", 3, () => true, "A:3 B:4,1 C:2"],
];
for (const [options, pegs, isAllowed, goal] of VARIANTS) {
  test(`from a random position, hints for ${options} take the breadth-first distance, and Rust agrees with each move`, async ({
    page,
  }) => {
    const [random, names] = [seeded(options.length), [..."ABCD"].slice(0, pegs)];
    const piles = (position) =>
      names.map((name) => position.match(`${name}:(\\S+)`)?.[1].split(",").map(Number) ?? []);
    const quickly = (name) => peg(page, name).dispatchEvent("click");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openGame(page, options);
    let made = "";
    const isLegal = (move) => {
      writeFileSync(test.info().outputPath("moves.txt"), `${made}${move}\n`);
      return !hanoi("check", options, "moves.txt --format json", { mayFail: true }).includes(
        `"verdict":"illegal"`,
      );
    };
    for (let turn = 0; turn < 24; turn++) {
      const [from, to] = [names[random(pegs)], names[random(pegs)]];
      const before = await drawnPosition(page);
      if (from === to || !before.includes(from) || distance(piles(before), piles(goal), isAllowed) < 3)
        continue;
      for (const name of [from, to]) await quickly(name);
      const wasRefused = (await caption(page).textContent()).includes("You still hold");
      expect(wasRefused).toBe(!isLegal(`${from} ${to}`));
      if (wasRefused) await quickly(from);
      else made += `${from} ${to}\n`;
    }
    for (let left = distance(piles(await drawnPosition(page)), piles(goal), isAllowed); left > 0; left--) {
      await press(page, "h");
      for (const name of (await caption(page).textContent())
        .match(/^Hint: move disk \d from (.) to (.)/)
        .slice(1))
        await quickly(name);
    }
    await expect(caption(page)).toContainText("Solved, with some help");
    await expect(page.locator("#best")).toBeEmpty();
  });
}

test("a hint gives the recursive reason, and the game can finish itself", async ({ page }) => {
  await openGame(page, "4");
  await button(page, "Hint").click();
  await expect(caption(page)).toContainText("Disk 4 must reach C, so first clear disks 1 to 3 onto B.");
  await press(page, "2 s a s f");
  await expect(caption(page)).toContainText("Moves: 4");
  await openGame(page, "11");
  await press(page, "h");
  await expect(caption(page)).toContainText("no hints");
});

/** For each move of the recursive solution: the moves of the calls that wait for it, and then itself. */
function* chainsOf(disk, [from, to, spare], waiting = []) {
  if (disk === 0) return;
  const chain = [...waiting, `${disk}${to}`];
  yield* chainsOf(disk - 1, [from, spare, to], chain);
  yield chain;
  yield* chainsOf(disk - 1, [spare, to, from], waiting);
}

test("each hint follows the waiting calls down to the move at hand", async ({ page }) => {
  await openGame(page, "5");
  for (const chain of chainsOf(5, "ACB")) {
    await press(page, "h");
    const said = await caption(page).textContent();
    const needs = [...said.matchAll(/isk (\d) must (?:first )?reach (.)/g)].map(([, disk, to]) => disk + to);
    expect(needs, said).toEqual(chain.length > 1 ? chain : []);
    await tap(page, said.match(/from (.) to (.)/).slice(1));
  }
  await expect(caption(page)).toContainText("Solved");
});

test("a hint tells a stop on the way from a disk's goal", async ({ page }) => {
  await openGame(page, "3 --rules adjacent");
  await press(page, "h");
  await expect(caption(page)).toContainText(
    "Disk 3 must first reach B, on its way to C, so clear disks 1 and 2",
  );
});

test("the replay marks wasted moves on the timeline and the graph, and the moves can be checked", async ({
  page,
}) => {
  await openGame(page, "2");
  await tap(page, ["AC", "CB", "AC", "BC"]);
  await expect(page.locator("#wasted i")).toHaveCount(1);
  expect((await page.locator("#graph polyline").getAttribute("points")).split(" ")).toHaveLength(5);
  await page.getByLabel("Timeline").fill("1");
  await expect(caption(page)).toContainText("no closer");
  expect(await drawnPosition(page)).toBe("A:2 C:1");
  writeFileSync(test.info().outputPath("moves.txt"), await page.getByLabel("Your moves").inputValue());
  expect(hanoi("check 2 moves.txt")).toContain("1 move wasted. It leaves the shortest way at move 1.");
  expect(await overflow(page)).toEqual({ across: false, down: false });
  await page.emulateMedia({ colorScheme: "dark" });
  await press(page, "?");
  await expectAccessible(page);
});

for (const [options, moves, marks] of [
  ["2", "AB AC BA AB BC", 2],
  ["2", "AB AC CA AC BC", 1],
  ["1 --rules cyclic", "AB BC", 0],
  ["1 --pegs 5", "AB BE", 1],
]) {
  test(`the game and check count the same waste in ${moves} for ${options}`, async ({ page }) => {
    await openGame(page, options);
    await tap(page, moves.split(" "));
    writeFileSync(test.info().outputPath("moves.txt"), await page.getByLabel("Your moves").inputValue());
    const wasted = Number(hanoi("check", options, "moves.txt --format json").match(/"wasted":(\d+)/)[1]);
    await expect(page.locator("#waste")).toContainText(wasted ? `Wasted moves: ${wasted} (` : "Every move");
    await expect(page.locator("#wasted i")).toHaveCount(marks);
    expect((await page.locator("#waste").textContent()).includes("way back")).toBe(marks < wasted);
  });
}

test("Copy copies with or without the clipboard API, or else says how to", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openGame(page, "1");
  await tap(page, ["AC"]);
  const clipboard = await page.evaluateHandle(() => navigator.clipboard);
  const removeApi = () => Object.defineProperty(navigator, "clipboard", { value: undefined });
  for (const prepare of [() => {}, removeApi]) {
    await clipboard.evaluate((own) => own.writeText("older"));
    await page.evaluate(prepare);
    await button(page, "Copy").click();
    await expect(caption(page)).toHaveText("The moves are copied.");
    expect(await clipboard.evaluate((own) => own.readText())).toBe("1. Move disk 1 from A to C");
  }
  await page.evaluate(() => (document.execCommand = () => false));
  await button(page, "Copy").click();
  await expect(caption(page)).toContainText("Copy them with Ctrl+C");
  await expect(page.getByLabel("Your moves")).toBeFocused();
});

test("with a title of its own, the game still says where the tower must go", async ({ page }) => {
  await openGame(page, ["2", "--title", "Week 7", "--to", "B"]);
  await expect(caption(page)).toContainText("Move 2 disks from A to B");
  await tap(page, ["AB", "AC", "BC"]);
  await expect(caption(page)).toContainText("a whole tower, but it is on C");
});

test("a game for discovery never tells the fewest moves or the time", async ({ page }) => {
  await openGame(page, "3 --discover");
  const expectNoTells = () =>
    expect(page.locator("#page")).not.toHaveText(/\b7\b(?!\.)|\d:\d\d|Finish/, { useInnerText: true });
  await expectNoTells();
  await press(page, "f");
  await expect(page.locator("#moves")).toHaveText("Moves: 0");
  await tap(page, ["AB", "BC", ...THREE.slice(1)]);
  await expect(caption(page)).toHaveText("Solved! Moves: 8. It can be done in fewer.");
  await expectNoTells();
  await page.reload();
  await expect(page.locator("#best")).toHaveText("Your fewest so far: 8");
  await expectNoTells();
  await expectAccessible(page);
  await button(page, "Restart").click();
  await tap(page, THREE);
  await expect(caption(page)).toContainText("Solved, in the fewest moves!");
});
