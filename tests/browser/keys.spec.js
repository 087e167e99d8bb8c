// Where keys go: after the mouse, by keyboard alone, and inside a host page.

import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { THREE, caption, openGame, peg, tap } from "./game-support.js";
import { addressOf, button, drawnPosition, hanoi, more, openLesson, press, test } from "./support.js";

const progress = (page) => page.locator("#progress");
const openMenus = (page) => page.locator(":popover-open");
const settings = (page) =>
  page.locator("select, [type=checkbox]").evaluateAll((all) => all.map((own) => own.checked ?? own.value));
/** So slow that Play makes its first move and no other. */
const SLOW = "4 --seconds-per-move 60";

/** The open list is no part of the page, so the choice in it is made without the mouse. */
async function choose(list, value) {
  await list.click();
  await list.selectOption(value);
  await list.page().keyboard.press("Escape");
}

const inMore = (use) => async (page) => {
  await more(page);
  await use(page);
};
const openAndEscape = (name) => async (page) => {
  await button(page, name).click();
  await press(page, "Escape");
};

const MOUSE_USES = {
  "the speed list": inMore((page) => choose(page.getByLabel("Speed"), "2")),
  "the step list": inMore((page) => choose(page.getByLabel("Step by"), "move")),
  "the language list": inMore((page) => choose(page.getByLabel("Language"), "python")),
  "a checkbox": inMore((page) => page.getByRole("checkbox", { name: "Code" }).click()),
  "a checkbox's label": inMore((page) => page.locator("#more").getByText("Call stack").click()),
  "the slider": (page) => page.getByLabel("Timeline").click(),
  "a call in the tree": (page) => button(page, "3: B→C, not started").click(),
  "the More menu": openAndEscape("More"),
  "the help": inMore(openAndEscape("Help")),
  "the More button, twice": (page) => button(page, "More").dblclick(),
  "Stop looping": inMore((page) => button(page, "Stop looping").click()),
  "the field, left with Escape": inMore(async (page) => {
    await page.getByLabel("Go to move").click();
    await press(page, "Escape");
  }),
};
for (const [control, use] of Object.entries(MOUSE_USES)) {
  test(`after the mouse on ${control}, Space plays and the arrows step`, async ({ page }) => {
    await openLesson(page, SLOW);
    await use(page);
    const before = [await settings(page), await openMenus(page).count()];
    const move = Number((await progress(page).textContent()).split(" ")[1]);
    await press(page, "Space");
    await expect(button(page, "Pause")).toBeVisible();
    await press(page, "ArrowRight");
    await expect(progress(page)).toHaveText(`Move ${move + 2} of 15`);
    expect([await settings(page), await openMenus(page).count()]).toEqual(before);
  });
}

test("no arrow changes a list that the mouse chose from", async ({ page }) => {
  await openLesson(page, SLOW);
  for (const key of ["ArrowDown", "ArrowRight"]) {
    if ((await openMenus(page).count()) === 0) await more(page);
    await choose(page.getByLabel("Speed"), "2");
    await press(page, key);
    await expect(page.getByLabel("Speed")).toHaveValue("2");
  }
  await expect(progress(page)).toHaveText("Move 1 of 15");
});

test("Space pauses a loop that the mouse or the keyboard started", async ({ page }) => {
  await openLesson(page, SLOW);
  for (const action of [(own) => own.click(), (own) => own.press("Enter")]) {
    await action(button(page, "More"));
    await action(button(page, "Play these again and again"));
    await press(page, "Space");
    await expect(button(page, "Play")).toBeVisible();
    await expect(openMenus(page)).toHaveCount(0);
  }
});

test("after the mouse in the quiz, Space picks no answer", async ({ page }) => {
  await openLesson(page, "3 --quiz");
  await button(page, "7").click();
  await button(page, "Next question").click();
  await press(page, "Space");
  await expect(caption(page)).toContainText("Question 2 of");
});

test("controls that are reached with Tab keep their own keys, also after the mouse", async ({ page }) => {
  await openLesson(page, SLOW);
  await more(page);
  await choose(page.getByLabel("Speed"), "2");
  await press(page, "Tab ArrowDown Shift+Tab ArrowDown");
  await expect(page.getByLabel("Step by")).toHaveValue("line");
  await expect(page.getByLabel("Speed")).toHaveValue("4");
  await button(page, "Stop looping").focus();
  await press(page, "Tab Space");
  await expect(page.getByRole("checkbox", { name: "Board" })).not.toBeChecked();
  await button(page, "Help").press("Space");
  await expect(page.locator("#help")).toBeFocused();
  await press(page, "Escape");
  await expect(openMenus(page)).toHaveCount(0);
  await expect(progress(page)).toHaveText("Move 0 of 15");
});

test("keys scroll the open help, and do nothing behind it", async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 300 });
  await openGame(page, "3");
  await tap(page, ["AC"]);
  await button(page, "Help").click();
  await press(page, "a s d s u r 5 f ArrowDown");
  await expect.poll(() => page.locator("#help").evaluate((help) => help.scrollTop)).toBeGreaterThan(0);
  expect(await drawnPosition(page)).toBe("A:3,2 C:1");
  await press(page, "? u");
  expect(await drawnPosition(page)).toBe("A:3,2,1");

  await openLesson(page, "3");
  await press(page, "h ArrowRight End h ArrowRight");
  await expect(progress(page)).toHaveText("Move 1 of 7");
});

for (const [kind, attribute] of [
  ["plain", ""],
  ["sandboxed", `sandbox="allow-scripts"`],
]) {
  test(`a lesson in a ${kind} frame plays after Tab, and lets the host's field be typed in`, async ({
    page,
  }) => {
    hanoi("export 10 --seconds-per-move 0.2");
    const host = `<input><iframe src="lesson.html#move=700" ${attribute} width="900" height="560"></iframe>`;
    writeFileSync(test.info().outputPath("course.html"), host);
    await page.goto(addressOf("course.html"));
    const [frame, notes] = [page.frames()[1], page.getByRole("textbox")];
    const focusedCard = frame.locator("#stack .call:focus");
    const waitForSteps = async () => {
      for (let step = 0; step < 2; step++) {
        await expect(progress(frame)).not.toHaveText(await progress(frame).textContent());
      }
    };
    await notes.press("Tab");
    await expect(focusedCard).toHaveCount(1);
    await press(page, "k");
    await waitForSteps();
    await expect(focusedCard).toHaveCount(1);

    await notes.click();
    for (const letter of "ok") {
      await waitForSteps();
      await press(page, letter);
    }
    await expect(notes).toHaveValue("ok");

    await press(page, "Tab");
    await expect(focusedCard).toHaveCount(1);
    await press(page, "Space");
    await expect(button(frame, "Play")).toBeVisible();
    await expect(progress(frame)).toHaveText(/^Move [789]\d\d of/);
  });
}

const BEFORE_PLAYING = {
  nothing: async () => {},
  "a click on a peg": (page) => tap(page, ["AA"]),
  "Tab to a peg": (page) => press(page, "Tab"),
  "a click on Mute": (page) => button(page, "Mute").click(),
  "a look at the help": openAndEscape("Help"),
};
for (const [what, use] of Object.entries(BEFORE_PLAYING)) {
  test(`in the game, after ${what}, Enter and Space act where the hand is`, async ({ page }) => {
    await openGame(page, "3");
    await use(page);
    await press(page, "Space ArrowRight Enter ArrowLeft Enter ArrowLeft Space");
    expect(await drawnPosition(page)).toBe("A:3 B:1 C:2");
  });
}

test("in the game, Tab moves the hand, and the arrows move the focus", async ({ page }) => {
  await openGame(page, "3");
  await press(page, "Tab s Tab s ArrowRight");
  expect(await drawnPosition(page)).toBe("A:3,2 B:1");
  await expect(peg(page, "C")).toBeFocused();
});

test("after the mouse in the game's review, the arrows step through the replay", async ({ page }) => {
  await openGame(page, "3");
  await tap(page, THREE);
  await button(page, "Copy").click();
  await expect(caption(page)).toContainText("copied");
  await press(page, "ArrowLeft");
  await expect(caption(page)).toContainText("Move 6:");
  await page.getByLabel("Timeline").click({ position: { x: 2, y: 10 } });
  await press(page, "ArrowRight ArrowUp");
  await expect(caption(page)).toContainText("Move 1:");
});
