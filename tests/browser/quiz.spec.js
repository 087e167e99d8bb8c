import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, expectAccessible, openLesson, openTraced, overflow, press, test } from "./support.js";

const caption = (page) => page.getByRole("status");
const choices = (page) => page.locator("#quiz button");

/** The right answer to a question about the classic solver, from the screen and the algorithm alone. */
async function rightAnswer(page, question) {
  const [n, source, target, spare] = question.match(/hanoi\((\d), (.), (.), (.)\)/).slice(1);
  if (question.startsWith("How many")) return [`${2 ** n - 1}`];
  if (question.startsWith("Which move")) return [source, target].map((name) => new RegExp(`^${name}: `));
  if (question.startsWith("Which call is made")) {
    const isFirst = (await page.locator("#stack").textContent()).includes("running line 6");
    return [`hanoi(${n - 1}, ${(isFirst ? [source, spare, target] : [spare, target, source]).join(", ")})`];
  }
  await expect(page.locator("#stack")).toBeHidden();
  const callers = [
    `hanoi(${+n + 1}, ${source}, ${spare}, ${target}), just after its first recursive call`,
    `hanoi(${+n + 1}, ${spare}, ${target}, ${source}), just after its second recursive call`,
  ];
  return (await choices(page).allTextContents()).filter((choice) => callers.includes(choice));
}

for (const isRight of [true, false]) {
  test(`a whole quiz answered ${isRight ? "right" : "wrong"} gets that score for each kind of question`, async ({
    page,
  }) => {
    await openLesson(page, "3 --quiz");
    for (let number = 1; number <= 12; number++) {
      await expect(caption(page)).toContainText(`Question ${number} of 12`);
      for (const tell of ["#tree", "#progress", "#scrub"]) await expect(page.locator(tell)).toBeHidden();
      const answer = await rightAnswer(page, await caption(page).textContent());
      if (number % 4 === 0 && isRight) await expectAccessible(page);
      const wrong =
        answer.length > 1
          ? answer.toReversed()
          : [(await choices(page).allTextContents()).find((choice) => choice !== answer[0])];
      for (const name of isRight ? answer : wrong) await button(page, name).click();
      await expect(caption(page)).toHaveText(isRight ? /^✓ Right: [^{}]{30,}$/ : /^✗ Not quite. [^{}]{50,}$/);
      await choices(page).click();
    }
    const each = isRight ? 3 : 0;
    await expect(caption(page)).toHaveText(
      `You got ${4 * each} of 12 right. Arguments: ${each} of 3 Counts: ${each} of 3 Moves: ${each} of 3 Returns: ${each} of 3`,
    );
    expect(await overflow(page)).toEqual({ across: false, down: false });
    await button(page, "Back to the walkthrough").click();
    await expect(page.locator("#tree")).toBeVisible();
  });
}

test("the switch on the page asks, and stepping cannot pass an open question", async ({ page }) => {
  await openLesson(page, "3");
  await button(page, "Predict").click();
  await press(page, "ArrowRight o u End");
  await expect(caption(page)).toContainText("Question 1 of");
  await button(page, "6").click();
  await expect(caption(page)).toContainText("not what this call moves itself");
  await press(page, "ArrowRight");
  await expect(caption(page)).toContainText("Question 2 of");
});

/** Answers anyhow, up to a caption that starts so. Returns what was asked and offered on the way. */
async function answerUntil(page, start) {
  const seen = [];
  for (let said; !start.test((said = await caption(page).textContent()));) {
    seen.push([said, ...(await choices(page).allTextContents())].join("|"));
    expect(seen.at(-1)).not.toMatch(/[{}]|quiz\.|undefined/);
    if (said.startsWith("Which move"))
      for (const peg of [0, 1]) await page.locator("#pegs rect").nth(peg).click();
    else await choices(page).last().click();
  }
  return seen;
}

for (const puzzle of [
  "64 --rules cyclic",
  "7 --pegs 5",
  "3 --method iterative",
  "5 --start random --seed 1",
  "0",
]) {
  test(`a quiz on ${puzzle} runs to its score`, async ({ page }) => {
    await openLesson(page, `${puzzle} --quiz`);
    await answerUntil(page, /^(You got|There is nothing)/);
  });
}

test("a quiz on a traced function offers the calls that it really makes", async ({ page }) => {
  await openTraced(page, "fact");
  await button(page, "Predict").click();
  await answerUntil(page, /^Which call is made/);
  const [n, result] = (await caption(page).textContent()).match(/fact\((\d+), (\d+)\)/).slice(1);
  await button(page, `fact(${n - 1}, ${result * n})`).click();
  await expect(caption(page)).toContainText("✓ Right");
});

test("a reload and a turned phone keep the question, the feedback and the score", async ({ page }) => {
  const expectKept = async () => {
    const said = await caption(page).textContent();
    await page.reload();
    await expect(caption(page)).toHaveText(said);
    for (const [width, height] of [
      [844, 390],
      [390, 844],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await expect(caption(page)).toHaveText(said);
    }
  };
  await openLesson(page, "3 --quiz");
  await button(page, "7").click();
  await expect(caption(page)).toContainText("✓ Right");
  await expectKept();
  await choices(page).click();
  await expect(caption(page)).toContainText("Question 2 of 12");
  await expectKept();
  await answerUntil(page, /^You got/);
  await expect(caption(page)).toHaveText(/^You got [1-9]\d? of 12/);
  await expectKept();
  await button(page, "Try again").click();
  await expect(caption(page)).toContainText("Question 1 of 12");
});

test("a true answer about a return is right in any language", async ({ page }) => {
  await openLesson(page, "3 --quiz");
  await answerUntil(page, /returns\. Which call goes on/);
  await button(page, "More").click();
  await page.locator("#language").selectOption("pseudo");
  await press(page, "Escape");
  const [answer] = await rightAnswer(page, await caption(page).textContent());
  await button(page, answer).click();
  await expect(caption(page)).toContainText("✓ Right");
});

test("a question shows the panes that it needs, and no role that answers it", async ({ page }) => {
  await openLesson(page, "3 --quiz --panes caption,tree");
  await answerUntil(page, /^Which move/);
  for (const pane of ["#board", "#code"]) await expect(page.locator(pane)).toBeVisible();
  for (const role of ["source", "target"]) {
    await expect(page.locator("#board").getByText(role)).toHaveCount(1);
    await expect(page.locator("#board").getByText(role)).toBeHidden();
  }
});

test("a saved frame of a question has its choices", async ({ page }) => {
  await openLesson(page, "3 --quiz");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "s")]);
  const picture = readFileSync(await download.path(), "utf8");
  const offered = await choices(page).allTextContents();
  expect(offered).toHaveLength(4);
  for (const choice of offered) expect(picture).toContain(`>${choice}</tspan>`);
});

test("a seed gives its own questions, the same every time", async ({ page }) => {
  const quizzes = [];
  for (const seed of [1, 2, 1]) {
    await page.goto("about:blank");
    await openLesson(page, `4 --quiz --seed ${seed}`);
    quizzes.push(await answerUntil(page, /Question 4 of/));
    await page.evaluate(() => sessionStorage.clear());
  }
  expect(quizzes[1]).not.toEqual(quizzes[0]);
  expect(quizzes[2]).toEqual(quizzes[0]);
});

test("a double click does not skip the explanation, a look away keeps the score, and any panes will do", async ({
  page,
}) => {
  await openLesson(page, "3 --quiz --panes code,stack");
  await button(page, "6").dblclick();
  await expect(caption(page)).toContainText("Not quite");
  await choices(page).click();
  await press(page, "p p");
  await expect(caption(page)).toContainText("Question 2 of 12");
  const [question, code] = [await caption(page).boundingBox(), await page.locator("#code").boundingBox()];
  expect(question.height > 40 && question.y + question.height < code.y).toBe(true);
});

test("long peg names do not mark the right choice, and a forbidden way is called illegal", async ({
  page,
}) => {
  writeFileSync(
    test.info().outputPath("lesson.toml"),
    `rules = "cyclic"\npeg-names = ["Alexandria", "Babylonia", "Carthagena"]`,
  );
  await openLesson(page, "2 --quiz --lesson lesson.toml");
  await answerUntil(page, /^Which call is made/);
  for (const choice of await choices(page).allTextContents()) expect(choice).toContain("Alexandria");
  await answerUntil(page, /^Which move/);
  for (const name of [/^Alexandria: /, /^Carthagena: /]) await button(page, name).click();
  await expect(caption(page)).toContainText("the cyclic rules allow no move from Alexandria to Carthagena");
});
