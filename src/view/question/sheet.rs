//! The questions of a worksheet. The key draws the run at `answer_step`, or writes the one choice.

use super::{Choice, Question};
use crate::numbers::grouped;
use crate::run::Moment;
use crate::run::graph::CallId;
use crate::view::lesson_text::LessonText;
use crate::words::Phrase;

/// Fill in the tree of the whole run.
pub fn tree(texts: &LessonText) -> Question {
    whole_run(texts, "sheet.tree")
}

/// Draw the disks just after a move.
pub fn board(texts: &LessonText, after_move: &Moment) -> Question {
    about_move(texts, "sheet.board", after_move)
}

/// Write the stack while a move is made.
pub fn stack(texts: &LessonText, after_move: &Moment) -> Question {
    about_move(texts, "sheet.stack", after_move)
}

/// Complete a table of counts over whole runs.
pub fn table(texts: &LessonText) -> Question {
    whole_run(texts, "sheet.table")
}

/// Count the moves for each size, as the start of a proof.
pub fn count(texts: &LessonText) -> Question {
    whole_run(texts, "sheet.count")
}

pub fn whole_run(texts: &LessonText, key: &str) -> Question {
    Question::written(texts.say(key, &[]), texts.run.last_step())
}

/// About a call, which starts at that step.
pub fn about_call(texts: &LessonText, key: &str, call: CallId, step: u128) -> Question {
    Question::written(texts.say(key, &[("call", &texts.calls[call].signature)]), step)
}

/// Its answer is a text, and no moment of the run.
pub fn in_words(texts: &LessonText, prompt: &Phrase, answer: &Phrase) -> Question {
    let right =
        Choice { text: texts.look.worded(answer), is_right: true, feedback: String::new(), pegs: None };
    Question { choices: vec![right], ..Question::written(texts.look.worded(prompt), 0) }
}

fn about_move(texts: &LessonText, key: &str, moment: &Moment) -> Question {
    let prompt = texts.say(key, &[("number", &grouped(moment.moves_made()))]);
    Question::written(prompt, moment.step())
}
