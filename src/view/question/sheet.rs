//! The questions of a worksheet. They have no choices: the key draws the run at `answer_step`.

use super::Question;
use crate::numbers::grouped;
use crate::run::Moment;
use crate::view::lesson_text::LessonText;

/// Fill in the tree of the whole run.
pub fn tree(texts: &LessonText) -> Question {
    Question::written(texts.say("sheet.tree", &[]), texts.run.last_step())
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
    Question::written(texts.say("sheet.table", &[]), texts.run.last_step())
}

fn about_move(texts: &LessonText, key: &str, moment: &Moment) -> Question {
    let prompt = texts.say(key, &[("number", &grouped(moment.moves_made()))]);
    Question::written(prompt, moment.step())
}
