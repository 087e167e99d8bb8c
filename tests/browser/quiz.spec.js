import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, expectAccessible, openLesson, overflow, press, test } from "./support.js";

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
  const callers = [`hanoi(${+n + 1}, ${source}, ${spare}, ${target}), after line 6`, `hanoi(${+n + 1}, ${spare}, ${target}, ${source}), after line 8`];
  return (await choices(page).allTextContents()).filter((choice) => callers.includes(choice));
}

for (const isRight of [true, false]) {
  test(`a whole quiz answered ${isRight ? "right" : "wrong"} gets that score for each kind of question`, async ({ page }) => {
    await openLesson(page, "3 --quiz");
    for (let number = 1; number <= 12; number++) {
      await expect(caption(page)).toContainText(`Question ${number} of 12`);
      for (const tell of ["#tree", "#progress", "#scrub"]) await expect(page.locator(tell)).toBeHidden();
      const answer = await rightAnswer(page, await caption(page).textContent());
      if (number % 4 === 0 && isRight) await expectAccessible(page);
      const wrong = answer.length > 1 ? answer.toReversed() : [(await choices(page).allTextContents()).find((choice) => choice !== answer[0])];
      for (const name of isRight ? answer : wrong) await button(page, name).click();
      await expect(caption(page)).toHaveText(isRight ? /^✓ Right: [^{}]{30,}$/ : /^✗ Not quite. [^{}]{50,}$/);
      await choices(page).click();
    }
    const each = isRight ? 3 : 0;
    await expect(caption(page)).toHaveText(`You got ${4 * each} of 12 right. Arguments: ${each} of 3 Counts: ${each} of 3 Moves: ${each} of 3 Returns: ${each} of 3`);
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
  await button(page, "4").click();
  await expect(caption(page)).toContainText("That stops after its first call");
  await press(page, "ArrowRight");
  await expect(caption(page)).toContainText("Question 2 of");
});

for (const puzzle of ["64 --rules cyclic", "7 --pegs 5", "3 --method iterative", "5 --start random --seed 1", "0"]) {
  test(`a quiz on ${puzzle} runs to its score`, async ({ page }) => {
    await openLesson(page, `${puzzle} --quiz`);
    for (let said; !/^(You got|There is nothing)/.test((said = await caption(page).textContent())); ) {
      expect(said).not.toMatch(/[{}]|quiz\.|undefined/);
      if (said.startsWith("Which move")) for (const name of [/^A: /, /^B: /]) await button(page, name).click();
      else await choices(page).last().click();
    }
  });
}

test("a double click does not skip the explanation, a look away keeps the score, and any panes will do", async ({ page }) => {
  await openLesson(page, "3 --quiz --panes code,stack");
  await button(page, "6").dblclick();
  await expect(caption(page)).toContainText("Not quite");
  await choices(page).click();
  await press(page, "p p");
  await expect(caption(page)).toContainText("Question 2 of 9");
  const [question, code] = [await caption(page).boundingBox(), await page.locator("#code").boundingBox()];
  expect(question.height > 40 && question.y + question.height < code.y).toBe(true);
});

test("long peg names do not mark the right choice, and a forbidden way is called illegal", async ({ page }) => {
  writeFileSync(test.info().outputPath("lesson.toml"), `rules = "cyclic"\npeg-names = ["Alexandria", "Babylonia", "Carthagena"]`);
  await openLesson(page, "2 --quiz --lesson lesson.toml");
  const asks = async (start) => {
    while (!(await caption(page).textContent()).startsWith(start)) await choices(page).first().click();
  };
  await asks("Which call is made");
  for (const choice of await choices(page).allTextContents()) expect(choice).toContain("Alexandria");
  await asks("Which move");
  for (const name of [/^Alexandria: /, /^Carthagena: /]) await button(page, name).click();
  await expect(caption(page)).toContainText("Your move breaks a rule");
});
