//! Words a question's choices, and picks the few that are offered.

use oorandom::Rand32;

use super::Choice;
use crate::view::lesson_text::LessonText;

const MOST_OFFERED: usize = 4;

/// The choices of one question. No two read the same, and the right one is first.
pub struct Choices<'a> {
    texts: &'a LessonText,
    /// What explanations mean by `{call}`.
    call: &'a str,
    list: Vec<Choice>,
}

impl<'a> Choices<'a> {
    /// Starts with the right answer, and the key of its explanation.
    pub fn new(texts: &'a LessonText, call: &'a str, answer: String, why: &str) -> Choices<'a> {
        let feedback = feedback(texts, true, &answer, &texts.say(why, &[("call", call)]));
        let right = Choice { text: answer, is_right: true, feedback, pegs: None };
        Choices { texts, call, list: vec![right] }
    }

    /// Adds a wrong answer, and the key of its explanation. One that is there already stays as it is.
    pub fn add_wrong(&mut self, text: String, why: &str) {
        if self.list.iter().any(|choice| choice.text == text) {
            return;
        }
        let explanation = self.texts.say(why, &[("call", self.call)]);
        let feedback = feedback(self.texts, false, &self.list[0].text, &explanation);
        self.list.push(Choice { text, is_right: false, feedback, pegs: None });
    }

    pub fn all(self) -> Vec<Choice> {
        self.list
    }

    /// The right choice and a few of the wrong ones, in any order.
    pub fn pick(mut self, random: &mut Rand32) -> Vec<Choice> {
        shuffle(&mut self.list[1..], random);
        self.list.truncate(MOST_OFFERED);
        shuffle(&mut self.list, random);
        self.list
    }
}

/// The verdict, which names the right `answer`, above an explanation.
pub fn feedback(texts: &LessonText, is_right: bool, answer: &str, explanation: &str) -> String {
    let verdict = texts.say(if is_right { "quiz.right" } else { "quiz.wrong" }, &[("answer", answer)]);
    format!("{verdict}\n{explanation}")
}

/// Fisher and Yates's shuffle.
pub fn shuffle<T>(items: &mut [T], random: &mut Rand32) {
    for last in (1..items.len()).rev() {
        let other = random.rand_range(0..last as u32 + 1);
        items.swap(last, other as usize);
    }
}
