// Saves a finished quiz as a text file, for a student to hand in.

import { questions } from "player/course.js";
import { download } from "shared/download.js";
import { element, field, say } from "shared/page.js";

/** @param {(number | null)[]} chosen */
function answerLines(chosen) {
  return questions.map(({ prompt, choices }, number) => {
    const choice = choices[chosen[number] ?? -1];
    return `${number + 1}. ${prompt.replaceAll("\n", " ")}\n   ${choice.isRight ? "✓" : "✗"} ${choice.text}`;
  });
}

/**
 * Asks for the student's name, and then saves.
 * @param {string[]} score Its lines.
 * @param {(number | null)[]} chosen
 */
export function offerToSave(score, chosen) {
  element("result").onsubmit = (event) => {
    event.preventDefault();
    const name = field("student").value.trim();
    const heading = [document.title, say("quiz.student", { name }), new Date().toLocaleString()];
    const text = [heading, score, answerLines(chosen)].map((lines) => `${lines.join("\n")}\n`).join("\n");
    download(`quiz-${name}.txt`, "text/plain;charset=utf-8", text);
    element("result").hidePopover();
  };
  element("result").showPopover();
  element("student").focus();
}
