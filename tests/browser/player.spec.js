import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  addressOf,
  button,
  drawnPosition,
  expectAccessible,
  hanoi,
  more,
  openLesson,
  overflow,
  press,
  test,
} from "./support.js";

const progress = (page) => page.locator("#progress");
const caption = (page) => page.getByRole("status");

test("buttons, keys and a remote step through the moves", async ({ page }) => {
  await openLesson(page, "3");
  expect(await drawnPosition(page)).toBe("A:3,2,1");
  await button(page, "Step forward").click();
  expect(await drawnPosition(page)).toBe("A:3,2 C:1");
  await more(page);
  await page.getByLabel("Speed").focus();
  await press(page, "PageDown PageDown PageDown PageUp");
  expect(await drawnPosition(page)).toBe("A:3 B:2,1");
  await press(page, "Escape");
  await button(page, "Step back").click();
  await expect(caption(page)).toContainText("Disk 2 moves from A to B");
  await press(page, "End");
  expect(await drawnPosition(page)).toBe("C:3,2,1");
  await press(page, "ArrowRight Home ArrowLeft");
  await expect(progress(page)).toHaveText("Move 0 of 7");
});

/** The middle of each disk at shares of the running flight. */
function flightOf(page, disks, shares) {
  return page.evaluate(
    ([disks, shares]) =>
      shares.map((share) => {
        for (const animation of document.getAnimations()) {
          animation.pause();
          animation.currentTime = animation.effect.getTiming().duration * share;
        }
        return disks.map((disk) => {
          const box = document.querySelector(`[data-disk="${disk}"]`).getBoundingClientRect();
          return {
            x: Math.round(box.x + box.width / 2),
            y: Math.round(box.y + box.height / 2),
            bottom: box.bottom,
          };
        });
      }),
    [disks, shares],
  );
}

/** Makes flights last long enough to be measured on a busy machine. */
async function slowMotion(page) {
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0.01 });
}

test("a disk lifts, crosses above the pegs, and drops", async ({ page }) => {
  await openLesson(page, "3");
  await slowMotion(page);
  await press(page, "ArrowRight");
  const [start, lifted, crossing, dropping, end] = (
    await flightOf(page, [1], [0, 0.2, 0.5, 0.8, 0.999])
  ).flat();
  const middlePeg = await page.locator("[data-peg=B]").boundingBox();
  expect([lifted.x, dropping.x]).toEqual([start.x, end.x]);
  expect(lifted.y).toBeLessThan(start.y);
  expect(dropping.y).toBeLessThan(end.y);
  expect(crossing.bottom).toBeLessThan(middlePeg.y);
  expect(Math.abs(crossing.x - middlePeg.x)).toBeLessThan(10);
});

test("step over carries the smaller tower as one block", async ({ page }) => {
  await openLesson(page, "4");
  await slowMotion(page);
  await press(page, "o o o o");
  const [[one, two, three]] = await flightOf(page, [1, 2, 3], [0.5]);
  expect([two.x, three.x]).toEqual([one.x, one.x]);
  expect(Math.abs(two.y - one.y - (three.y - two.y))).toBeLessThan(2);
  await expect(caption(page)).toContainText("Back in hanoi(4, A, C, B)");
  await expect(progress(page)).toHaveText("Move 7 of 15");
});

test("--step call steps from flight to flight, both ways", async ({ page }) => {
  await openLesson(page, "4 --step call");
  const seen = [];
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowLeft"]) {
    await press(page, key);
    seen.push(await drawnPosition(page));
  }
  expect(seen).toEqual(["A:4 B:3,2,1", "B:3,2,1 C:4", "C:4,3,2,1", "B:3,2,1 C:4", "A:4 B:3,2,1"]);
  await expect(caption(page)).toContainText("hanoi(3, A, B, C) moves 3 disks from A to B.");
});

test("stepping by line goes into a base case and out of a call", async ({ page }) => {
  await openLesson(page, "1 --step line");
  await press(page, "ArrowRight ArrowRight i i i");
  await expect(caption(page)).toContainText("Base case");
  await expect(page.locator("#stack .call")).toHaveCount(2);
  await more(page);
  await button(page, "Out").click();
  await expect(caption(page)).toContainText("Back in hanoi(1, A, C, B)");
  await press(page, "u");
  expect(await drawnPosition(page)).toBe("C:1");
});

test("play keeps the pace, pauses, speeds up and stops at the end", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await openLesson(page, "3 --seconds-per-move 1");
  await page.clock.pauseAt(100_000);
  await button(page, "Play").click();
  await page.clock.runFor(2500);
  await button(page, "Pause").click();
  await page.clock.runFor(5000);
  await expect(progress(page)).toHaveText("Move 3 of 7");
  await press(page, "+ k");
  await page.clock.runFor(1100);
  await expect(progress(page)).toHaveText("Move 6 of 7");
  await page.clock.runFor(5000);
  await expect(caption(page)).toContainText("Done");
  await expect(button(page, "Play")).toBeVisible();
});

test("by move, a page stops at a note on a call, marks it up, and gives time to read it", async ({
  page,
}) => {
  const text = `*Trust* \`hanoi\` <b>. ${"It does its whole job. ".repeat(6)}`;
  writeFileSync(
    test.info().outputPath("a.toml"),
    `disks = 2\n[[notes]]\ncall = "hanoi(1, B, C, A)"\ntext = '${text}'`,
  );
  await page.clock.install({ time: 0 });
  await openLesson(page, "2 --lesson a.toml", "#move=2");
  await page.clock.pauseAt(100_000);
  await press(page, "Space");
  await page.clock.runFor((text.length / 17) * 1000);
  await expect(caption(page).locator("em, code, b")).toHaveText(["Trust", "hanoi"]);
  await page.clock.runFor(2500);
  await expect(progress(page)).toHaveText("Move 3 of 3");
  await press(page, "ArrowLeft");
  await expect(caption(page)).toContainText("Trust hanoi <b>.");
});

test("a range loops", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await openLesson(page, "4 --seconds-per-move 1");
  await page.clock.pauseAt(100_000);
  await more(page);
  await page.getByLabel("From move").fill("5");
  await page.locator("#loop-to").fill("6");
  await press(page, "Enter");
  const seen = [];
  for (let tick = 0; tick < 6; tick++) {
    seen.push((await progress(page).textContent()).split(" ")[1]);
    await page.clock.runFor(1000);
  }
  expect(seen.join()).toBe("5,6,4,5,6,4");
});

test("links, the field and the slider go to a move, exactly at 64 disks", async ({ page }) => {
  await openLesson(page, "64", "#move=9223372036854775808");
  await expect(caption(page)).toContainText("Disk 64 moves from A to C");
  expect(await drawnPosition(page)).toMatch(/^B:63,62,.*,1 C:64$/);
  await more(page);
  await page.getByLabel("Go to move").fill("18,446,744,073,709,551,614");
  await press(page, "Enter");
  await expect(caption(page)).toContainText("Disk 2 moves from A to C");
  await expect(page).toHaveURL(/#move=18446744073709551614$/);
  await page.getByLabel("Timeline").fill("0");
  await expect(progress(page)).toContainText("Move 0 of");
});

test("Back and Forward go between a link and the plain address", async ({ page }) => {
  await openLesson(page, "4");
  await page.goto(`${addressOf("lesson.html")}#move=7`);
  await expect(progress(page)).toHaveText("Move 7 of 15");
  await page.goBack();
  await expect(progress(page)).toHaveText("Move 0 of 15");
  await expect(page).toHaveURL(addressOf("lesson.html"));
  await page.goForward();
  await expect(progress(page)).toHaveText("Move 7 of 15");
});

test("a link is followed even if the address changes again before the page hears of it", async ({ page }) => {
  await openLesson(page, "4");
  await page.evaluate(() => {
    location.hash = "move=7";
    history.replaceState(null, "", "#move=2");
  });
  await expect(progress(page)).toHaveText("Move 7 of 15");
  await expect(page).toHaveURL(/#move=7$/);
});

test("a damaged link or number says what is wrong", async ({ page }) => {
  await openLesson(page, "3", "#move=%3Cb%3E99");
  await expect(page.getByRole("alert")).toHaveText("“<b>99” is not a whole number from 0 to 7.");
  await more(page);
  await page.getByLabel("Go to move").fill("1.5");
  await press(page, "Enter");
  expect(await page.getByLabel("Go to move").evaluate((field) => field.validationMessage)).toContain(
    "from 0 to 7",
  );
  await expect(progress(page)).toHaveText("Move 0 of 7");
});

test("--moves keeps the page within the range", async ({ page }) => {
  await openLesson(page, "4 --moves 5..8");
  await press(page, "ArrowLeft");
  await expect(progress(page)).toHaveText("Move 4 of 15");
  await press(page, "End ArrowRight");
  await expect(progress(page)).toHaveText("Move 8 of 15");
});

test("pointing at a call marks its disks and its stretch; clicking goes there", async ({ page }) => {
  await openLesson(page, "4");
  const call = button(page, "3: B→C, not started");
  await call.hover();
  expect(await page.locator(".dimmed").getAttribute("data-disk")).toBe("4");
  const [band, line] = [
    await page.locator("#pointed").boundingBox(),
    await page.locator(".timeline div").boundingBox(),
  ];
  expect((band.x - line.x) / line.width).toBeCloseTo(8 / 15);
  expect(band.width / line.width).toBeCloseTo(7 / 15);
  await call.click();
  await expect(caption(page)).toContainText("hanoi(3, B, C, A) starts");
  await button(page, "hanoi(n=4, source=A, target=C, spare=B) waiting at line 8").click();
  await expect(progress(page)).toHaveText("Move 0 of 15");
});

test("a big tree is explored by mouse and by keyboard without moving", async ({ page }) => {
  await openLesson(page, "20");
  const top = page.locator("#tree .call").first();
  await page.locator("#tree .fold text").last().click();
  await expect(top).toContainText("17:");
  await page.locator(".zoomed").click();
  await expect(top).toContainText("20:");
  await top.focus();
  await press(page, "ArrowUp +");
  await expect(top).toContainText("17:");
  await expect(progress(page)).toContainText("Move 0 of");
  await press(page, "Enter");
  await expect(progress(page)).toContainText("Move 917,504 of");
});

test("panes hide, the language changes, and the page goes full screen", async ({ page }) => {
  await openLesson(page, "3 --panes board,code,stack", "#move=1");
  await expect(page.locator("#tree")).toBeHidden();
  await more(page);
  await page.getByLabel("Language").selectOption("python");
  await expect(page.locator("#code")).toContainText("def hanoi");
  await expect(page.locator("#stack")).toContainText("running line 5");
  await page.getByRole("checkbox", { name: "Code" }).uncheck();
  await press(page, "Escape 5 f");
  await expect(page.locator("#code")).toBeHidden();
  await expect(page.locator("#tree")).toBeVisible();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
});

test("the saved frame is a standalone picture of the moment, and a title stays text", async ({ page }) => {
  const title = `</script><b>"Été" & {data}`;
  await openLesson(page, ["3", "--title", title], "#move=4");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "s")]);
  await download.saveAs(test.info().outputPath("saved.svg"));
  expect(readFileSync(test.info().outputPath("saved.svg"), "utf8")).not.toContain("var(");
  await page.goto(addressOf("saved.svg"));
  await expect(page.locator("text", { hasText: "Disk 3 moves from A to C." })).toBeVisible();
  await expect(page.locator("text", { hasText: title })).toBeVisible();
  await expect(page.locator("[data-disk]")).toHaveCount(3);
});

test("a saved frame is well-formed whatever a note holds", async ({ page }) => {
  writeFileSync(test.info().outputPath("lesson.toml"), `[[notes]]\nmove = 0\ntext = "ring\\u0007ring"`);
  await openLesson(page, "--lesson lesson.toml");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "s")]);
  await download.saveAs(test.info().outputPath("saved.svg"));
  await page.goto(addressOf("saved.svg"));
  await expect(page.locator("text", { hasText: "ring ring" })).toBeVisible();
});

test("a Hebrew caption reads from the right in the page, a frame and a saved frame", async ({ page }) => {
  const words = `[words]\n"classic.move.1" = "הדיסק עובר מן {source} אל {target} עכשיו."`;
  writeFileSync(test.info().outputPath("lesson.toml"), words);
  const placesOfPegs = (holder) => {
    const node = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT).nextNode();
    return ["A", "C"].map((name) => {
      const range = new Range();
      range.setStart(node, node.data.indexOf(name));
      range.setEnd(node, node.data.indexOf(name) + 1);
      return range.getBoundingClientRect().x;
    });
  };
  const expectSourceOnTheRight = async () => {
    const [source, target] = await page
      .locator("strong, text")
      .filter({ hasText: "הדיסק" })
      .evaluate(placesOfPegs);
    expect(target).toBeLessThan(source);
    expect(source).toBeLessThan(780);
  };
  await openLesson(page, "1 --lesson lesson.toml", "#move=1");
  await expectSourceOnTheRight();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "s")]);
  await download.saveAs(test.info().outputPath("saved.svg"));
  hanoi("frames 1 --lesson lesson.toml -o frames");
  for (const file of ["saved.svg", "frames/frame-1.svg"]) {
    await page.goto(addressOf(file));
    await expectSourceOnTheRight();
  }
});

for (const disks of ["0", "4", "64"]) {
  test(`${disks} disks fit a projector and a phone, accessibly, in light and dark`, async ({ page }) => {
    await openLesson(page, disks, disks === "0" ? "" : "#move=5");
    expect(await overflow(page)).toEqual({ across: false, down: false });
    await expectAccessible(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(18, 22, 30)");
    await press(page, "?");
    await expect(page.getByText("Play or pause")).toBeVisible();
    await expectAccessible(page);
    await press(page, "Escape");
    await page.setViewportSize({ width: 375, height: 667 });
    await expect(page.locator("#board")).toHaveAttribute("viewBox", /^0 0 39/);
    expect((await overflow(page)).across).toBe(false);
    await expect(button(page, "Play")).toBeInViewport();
    await expectAccessible(page);
  });
}

test("with reduced motion nothing flies", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openLesson(page, "3");
  await slowMotion(page);
  await press(page, "ArrowRight");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await drawnPosition(page)).toBe("A:3,2 C:1");
});

test("it works in a course site's sandboxed frame", async ({ page }) => {
  hanoi("export 3");
  writeFileSync(
    test.info().outputPath("course.html"),
    `<iframe src="lesson.html#move=3" sandbox="allow-scripts" width="900" height="560"></iframe>`,
  );
  await page.goto(addressOf("course.html"));
  const frame = page.frames()[1];
  await button(frame, "Step forward").click();
  expect(await drawnPosition(frame)).toBe("B:2,1 C:3");
  await more(frame);
  await frame.getByLabel("Go to move").fill("1");
  await press(page, "Enter");
  expect(await drawnPosition(frame)).toBe("A:3,2 C:1");
  expect(await overflow(frame)).toEqual({ across: false, down: false });
});
