//! Exercises that ask for one answer.

use super::Feedback;
use crate::view::lesson_text::LessonText;
use crate::view::question::{Question, notebook};
use crate::{Error, Lesson, Peg, Result, solve};

/// A tower goes from `source` to `target`. Where do the smaller disks wait while the largest moves?
pub fn waiting_peg(source: Peg, target: Peg, answer: Peg) -> Feedback {
    let texts = classic(2).expect("two disks can be solved");
    look_up(&notebook::waiting_peg(&texts, source, target), &answer.to_string())
}

/// How many calls are on the stack at most, with the base case for no disks?
pub fn deepest_stack(disks: u8, answer: usize) -> Result<Feedback> {
    Ok(look_up(&notebook::deepest_stack(&classic(disks)?), &answer.to_string()))
}

/// Which call makes a move? The answer is written like `"hanoi(1, A, C, B)"`.
pub fn call_that_moves(disks: u8, number: u128, answer: &str) -> Result<Feedback> {
    let texts = classic(disks)?;
    let question = notebook::call_that_moves(&texts, &texts.run.after_move(number)?);
    let question =
        question.ok_or_else(|| Error::Input("moves count from 1, so no call makes move 0".into()))?;
    Ok(look_up(&question, answer))
}

fn classic(disks: u8) -> Result<LessonText> {
    Ok(LessonText::new(&Lesson::from(solve(disks)?)))
}

fn look_up(question: &Question, answer: &str) -> Feedback {
    let choice = question.choice_for(answer).expect("a notebook's question has a choice for any answer");
    Feedback::new(choice.is_right, choice.explanation(), choice.explanation())
}
