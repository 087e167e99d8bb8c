//! The call graph as a walkthrough carries it. `player/graph.js` walks it.

use serde::Serialize;

use super::shared::MoveData;
use crate::puzzle::Move;
use crate::run::graph::{Action, CallId, Statement};
use crate::view::layers::{Distinct, Spot};
use crate::view::lesson_text::LessonText;

/// Counts travel as strings, since they outgrow a script's numbers.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CallData {
    signature: String,
    steps: String,
    moves: String,
    /// The peg that it leaves disk 1, 2, 3... on, if it moves that disk.
    effect: Vec<Option<usize>>,
    body: Vec<StatementData>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StatementData {
    /// Its line's number in the panes' tables. Its own follows from the order of calls and statements.
    line: usize,
    /// Its place among the run's captions.
    caption: usize,
    #[serde(flatten)]
    action: ActionData,
}

/// As much of an action as a walk needs.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "action", rename_all = "lowercase")]
pub enum ActionData {
    /// A step that changes nothing.
    Step,
    Call {
        inner: CallId,
    },
    /// The inner call's steps come next, and this is none itself.
    Group {
        inner: CallId,
    },
    Move {
        r#move: MoveData,
    },
    /// The move's disk is 0.
    Refuse {
        r#move: MoveData,
    },
}

impl From<Action> for ActionData {
    fn from(action: Action) -> ActionData {
        match action {
            Action::Enter | Action::Think | Action::Resume(_) | Action::Return => ActionData::Step,
            Action::Call(inner) => ActionData::Call { inner },
            Action::Group(inner) => ActionData::Group { inner },
            Action::Move(step) => ActionData::Move { r#move: step.into() },
            Action::Refuse { from, to, .. } => {
                ActionData::Refuse { r#move: Move { disk: 0, from, to }.into() }
            }
        }
    }
}

/// The calls, and their captions. Each of those is cut where it names its call, so that calls can share it.
pub fn calls(texts: &LessonText) -> (Vec<CallData>, Distinct) {
    let mut captions = Distinct::default();
    let (run, numbering) = (&texts.run, texts.numbering());
    // Statements are numbered in this order, after the spot outside all calls.
    let mut id = 0;
    let mut statement_data = |statement: &Statement| {
        id += 1;
        let spot: Spot = numbering.statements[id];
        let caption = texts.caption_of(spot);
        StatementData {
            line: numbering.line_of[id],
            caption: captions.add(&caption.split(&texts.calls[spot.call].signature).collect::<Vec<_>>()),
            action: statement.action.into(),
        }
    };
    let call_data = |call: CallId| {
        let totals = run.totals(call);
        CallData {
            signature: texts.calls[call].signature.clone(),
            steps: totals.steps.to_string(),
            moves: totals.moves.to_string(),
            effect: totals.effect.pegs_by_disk(),
            body: run.call(call).body.iter().map(&mut statement_data).collect(),
        }
    };
    let calls = (0..run.graph.calls.len()).map(call_data).collect();
    (calls, captions)
}
