//! Questions about a run, already in the lesson's words.
//!
//! Each wrong choice is what one misconception would predict, and its feedback answers that one.

mod after_return;
mod answer;
mod choices;
mod move_count;
mod next_call;
mod next_move;
pub mod notebook;
mod places;
mod quiz;
pub mod sheet;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use choices::shuffle;
pub use places::sub_calls;
pub use quiz::quiz;

use crate::run::Run;
use crate::view::Pane;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Question {
    pub kind: Kind,
    /// Where it is asked.
    #[serde(with = "crate::numbers::text")]
    #[cfg_attr(test, ts(type = "string"))]
    pub step: u128,
    /// The step that shows the answer.
    #[serde(with = "crate::numbers::text")]
    #[cfg_attr(test, ts(type = "string"))]
    pub answer_step: u128,
    /// A headline, then a line break and the detail.
    pub prompt: String,
    pub choices: Vec<Choice>,
    /// The panes that must be visible to answer it. The run has each of them.
    #[cfg_attr(test, ts(type = "string[]"))]
    pub needs: Vec<Pane>,
    /// The panes that would give the answer away.
    #[cfg_attr(test, ts(type = "string[]"))]
    pub hides: Vec<Pane>,
}

/// A quiz keeps a score for each kind that it asks, worded by `quiz.KIND.score`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    /// How many moves will this call make?
    Count,
    /// Which call is made now?
    Arguments,
    /// Which call goes on, and where?
    Return,
    /// What does this call return?
    Answer,
    /// Which move comes next?
    Move,
    /// The student writes the answer, and sees no choices. A quiz has none of these.
    Written,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    pub text: String,
    pub is_right: bool,
    /// The verdict, then a line break and the explanation.
    pub feedback: String,
    /// Where to point, if it is chosen on the board.
    pub pegs: Option<PegPair>,
}

/// Two pegs, by their places from the left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PegPair {
    pub from: usize,
    pub to: usize,
}

impl Question {
    pub fn right_answer(&self) -> Option<&str> {
        self.choices.iter().find(|choice| choice.is_right).map(|choice| choice.text.as_str())
    }

    /// A question that is asked before the run starts, with no choices yet.
    fn written(prompt: String, answer_step: u128) -> Question {
        Question {
            kind: Kind::Written,
            step: 0,
            answer_step,
            prompt,
            choices: Vec::new(),
            needs: Vec::new(),
            hides: Vec::new(),
        }
    }
}

/// The code and, for a user's program, its variables and its data.
fn panes_to_work_from(run: &Run) -> Vec<Pane> {
    let has_data = !run.graph.program.figures.is_empty() && !run.has_board();
    let panes = [(Pane::Code, run.has_code()), (Pane::Stack, run.is_traced()), (Pane::Data, has_data)];
    panes.into_iter().filter(|&(_, is_needed)| is_needed).map(|(pane, _)| pane).collect()
}
