//! The questions of the course's notebooks. A student types an answer, and it is looked up.

use super::choices::Choices;
use super::{Choice, Question};
use crate::puzzle::Peg;
use crate::run::Moment;
use crate::view::lesson_text::LessonText;

/// What stands for every answer that no other choice lists.
const ANYTHING_ELSE: &str = "…";

impl Question {
    /// The choice that a typed answer amounts to, whatever its spaces and capitals.
    pub fn choice_for(&self, answer: &str) -> Option<&Choice> {
        let plain = |text: &str| text.replace(' ', "").to_lowercase();
        let find = |text: &str| self.choices.iter().find(|choice| plain(&choice.text) == plain(text));
        find(answer).or_else(|| find(ANYTHING_ELSE))
    }
}

impl Choice {
    /// The feedback without its verdict, which would give the answer away.
    pub fn explanation(&self) -> &str {
        self.feedback.split_once('\n').map_or("", |(_, explanation)| explanation)
    }
}

/// Where do the smaller disks wait while the largest goes from `source` to `target`?
pub fn waiting_peg(texts: &LessonText, source: Peg, target: Peg) -> Question {
    let [spare, source, target] = [source.third(target), source, target].map(|peg| texts.look.peg_name(peg));
    let prompt = texts.say("exercise.waiting.ask", &[("source", &source), ("target", &target)]);
    let mut choices = Choices::new(texts, "", spare, "exercise.waiting.right");
    choices.add_wrong(source, "exercise.waiting.source");
    choices.add_wrong(target, "exercise.waiting.target");
    choices.add_wrong(ANYTHING_ELSE.into(), "exercise.waiting.no-such-peg");
    typed(prompt, 0, choices)
}

/// How many calls are on the stack at most?
pub fn deepest_stack(texts: &LessonText) -> Question {
    let deepest = texts.run.deepest_stack();
    let mut choices = Choices::new(texts, "", deepest.to_string(), "exercise.deepest.right");
    choices.add_wrong((deepest - 1).to_string(), "exercise.deepest.no-base-case");
    for too_few in 0..deepest - 1 {
        choices.add_wrong(too_few.to_string(), "exercise.deepest.too-few");
    }
    choices.add_wrong(ANYTHING_ELSE.into(), "exercise.deepest.too-many");
    typed(texts.say("exercise.deepest.ask", &[]), 0, choices)
}

/// Which call makes the move of this moment? There is no such question at the start.
pub fn call_that_moves(texts: &LessonText, moment: &Moment) -> Option<Question> {
    let signature = |id: usize| texts.calls[id].signature.clone();
    let (running, waiting) = moment.visits.split_last()?;
    let mut choices = Choices::new(texts, "", signature(running.call), "exercise.mover.right");
    for visit in waiting {
        choices.add_wrong(signature(visit.call), "exercise.mover.waiting");
    }
    choices.add_wrong(ANYTHING_ELSE.into(), "exercise.mover.other");
    let prompt = texts.say("exercise.mover.ask", &[("number", &moment.moves_made().to_string())]);
    Some(typed(prompt, moment.step(), choices))
}

fn typed(prompt: String, answer_step: u128, choices: Choices) -> Question {
    Question { choices: choices.all(), ..Question::written(prompt, answer_step) }
}
