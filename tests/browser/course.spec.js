// A packaged quiz on a course site: a page with a real SCORM 1.2 run-time, and the quiz in a frame.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test as plainTest } from "@playwright/test";
import { SAMPLES, addressOf, button, expectAccessible, hanoi, overflow, test } from "./support.js";

const RUN_TIME = fileURLToPath(new URL("../node_modules/scorm-again/dist/scorm12.js", import.meta.url));

function unpacked(subject) {
  hanoi("export", subject, "--quiz -o quiz.zip");
  execFileSync("python3", ["-m", "zipfile", "-e", "quiz.zip", "."], { cwd: test.info().outputPath() });
  return readFileSync(test.info().outputPath("index.html"));
}

/** The test answers for the site's every address itself. `stored` is what an earlier visit left. */
async function launch(page, quiz, stored) {
  await page.route("**/*", (route) => {
    const body = route.request().url().endsWith("index.html") ? quiz : "<!doctype html><body>";
    return route.fulfill({ contentType: "text/html; charset=utf-8", body });
  });
  await page.goto("http://localhost/course");
  await page.addScriptTag({ path: RUN_TIME });
  await page.evaluate((cmi) => {
    const api = (window.API = new window.Scorm12API({ logLevel: 5 }));
    api.loadFromJSON({ cmi }, "");
    window.calls = [];
    for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
      const real = api[name].bind(api);
      api[name] = (...values) => {
        const result = name === window.failing ? "false" : real(...values);
        window.calls.push({ name, values, error: api.LMSGetLastError() });
        return result;
      };
    }
    document.body.innerHTML = '<iframe src="index.html" width="1100" height="640"></iframe>';
  }, stored);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("status")).not.toBeEmpty();
  return frame;
}

/** Leaves the quiz, and returns what the site then has. No call may have been refused. */
async function leave(page) {
  await page.evaluate(() => document.querySelector("iframe").remove());
  const { calls, cmi } = await page.evaluate(() => {
    return { calls: window.calls, cmi: window.API.renderCMIToJSONObject().cmi };
  });
  expect(calls.filter(({ error }) => error !== "0")).toEqual([]);
  expect([calls[0].name, calls.at(-1).name]).toEqual(["LMSInitialize", "LMSFinish"]);
  const written = calls.filter(({ name }) => name === "LMSSetValue").map(({ values }) => values[0]);
  return { ...cmi, written, interactions: Object.values(cmi.interactions) };
}

/** Takes the first choice, or the move from A to C. Returns whether the page called that right. */
async function answerOne(frame) {
  const caption = frame.getByRole("status");
  await expect(caption).toContainText("(Question");
  const isOnBoard = (await frame.locator("#quiz button").count()) === 0;
  for (const name of isOnBoard ? [/^A: /, /^C: /] : []) await button(frame, name).click();
  if (!isOnBoard) await frame.locator("#quiz button").first().click();
  await expect(caption).toHaveText(/^[✓✗]/);
  const isRight = (await caption.textContent()).startsWith("✓");
  await frame.locator("#quiz button").click();
  return isRight;
}

async function answer(frame, count) {
  const results = [];
  while (results.length < count) results.push(await answerOne(frame));
  return results;
}

async function questionCount(frame) {
  return +(await frame.getByRole("status").textContent()).match(/Question \d+ of (\d+)/)[1];
}

const returning = ({ core, suspend_data }) => {
  return { core: { student_id: core.student_id, lesson_status: core.lesson_status }, suspend_data };
};
const percent = (results) => `${Math.round((100 * results.filter(Boolean).length) / results.length)}`;

for (const subject of [["3"], [`${SAMPLES}python/fib.py`]]) {
  plainTest(
    `the site gets each answer and the score, across two visits: ${subject[0].slice(-6)}`,
    async ({ page }) => {
      const quiz = unpacked(subject);
      let frame = await launch(page, quiz, { core: { student_id: "ana" } });
      const count = await questionCount(frame);
      const early = await answer(frame, 3);
      const open = await frame.getByRole("status").textContent();
      const first = await leave(page);
      expect(first.core).toMatchObject({ lesson_status: "incomplete", exit: "suspend" });

      frame = await launch(page, quiz, returning(first));
      await expect(frame.getByRole("status")).toHaveText(open);
      const results = [...early, ...(await answer(frame, count - 3))];
      await expect(frame.getByRole("status")).toContainText("Your course has the score.");
      const second = await leave(page);
      expect(second.core).toMatchObject({
        lesson_status: "completed",
        score: { raw: percent(results), max: "100" },
      });
      const interactions = [...first.interactions, ...second.interactions];
      expect(interactions.map(({ result }) => result === "correct")).toEqual(results);
      expect(new Set(interactions.map(({ id }) => id)).size).toBe(count);
      const isThePattern = (own) => own.student_response === own.correct_responses[0].pattern;
      expect(interactions.map(isThePattern)).toEqual(results);

      frame = await launch(page, quiz, returning(second));
      await expect(frame.getByRole("status")).toContainText(`of ${count} right. Your course keeps only`);
      await button(frame, "Try again").click();
      await answerOne(frame);
      expect((await leave(page)).written).toEqual(["cmi.core.session_time"]);
    },
  );
}

plainTest("students get different quizzes, and nothing of another quiz's attempt", async ({ page }) => {
  const quiz = unpacked("4");
  const asked = new Set();
  let left = "";
  for (const student_id of ["1001", "1002", "1003", "1004"]) {
    const frame = await launch(page, quiz, { core: { student_id }, suspend_data: left });
    await expect(frame.getByRole("status")).toContainText("Question 1 of");
    await answer(frame, 3);
    const { interactions, suspend_data } = await leave(page);
    asked.add(interactions.map(({ id }) => id).join());
    left = suspend_data;
  }
  expect(asked.size).toBe(4);
});

plainTest("a review writes nothing, and a score that does not arrive can be saved", async ({ page }) => {
  const quiz = unpacked("2");
  let frame = await launch(page, quiz, { core: { student_id: "bo", lesson_mode: "review" } });
  await answerOne(frame);
  expect((await leave(page)).written).toEqual([]);

  frame = await launch(page, quiz, { core: { student_id: "bo" } });
  await page.evaluate(() => (window.failing = "LMSCommit"));
  await answer(frame, await questionCount(frame));
  await expect(frame.getByRole("status")).toContainText("did not reach your course");
  await expect(button(frame, "Save your result")).toBeVisible();
});

test("outside a course site, the result is saved as a file", async ({ page }) => {
  unpacked("3");
  await page.goto(addressOf("index.html"));
  const results = await answer(page, await questionCount(page));
  await button(page, "Save your result").click();
  await page.keyboard.type("Zoë <b> lopes");
  await expectAccessible(page);
  expect(await overflow(page)).toEqual({ across: false, down: false });
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  const text = readFileSync(await download.path(), "utf8");
  expect(text).toContain("Name: Zoë <b> lopes\n");
  expect(text).toContain(`You got ${results.filter(Boolean).length} of ${results.length} right.`);
  expect(text.match(/^ +[✓✗]/gm).map((mark) => mark.endsWith("✓"))).toEqual(results);
});
