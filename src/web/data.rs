//! The call graph in the compact form that a page carries. `player/graph.js` reads it.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Value, json};

use crate::puzzle::{Board, Move};
use crate::run::graph::{Action, CallId, Statement};
use crate::view::drawing::theme::Palette;
use crate::view::film::motion::{LONGEST_FLIGHT, Pose};
use crate::view::lesson_text::LessonText;
use crate::words::Words;

/// Values that occur many times, stored once and referred to by number.
#[derive(Default)]
pub struct Pool {
    values: Vec<Value>,
    known: HashMap<String, usize>,
}

impl Pool {
    pub fn add(&mut self, value: impl Serialize) -> usize {
        let text = serde_json::to_string(&value).expect("page data has only string keys");
        *self.known.entry(text).or_insert_with(|| {
            self.values.push(json!(value));
            self.values.len() - 1
        })
    }

    pub fn into_values(self) -> Vec<Value> {
        self.values
    }
}

/// What every page needs: sentences whose keys pass `is_needed`, names, colours and the flight.
pub fn shared(script: &LessonText, palette: Palette, is_needed: impl Fn(&str) -> bool) -> Value {
    let keys = Words::keys().filter(|key| key.starts_with("board.") || is_needed(key));
    let words: serde_json::Map<String, Value> =
        keys.map(|key| (key.into(), script.look.words.get(key).into())).collect();
    let start = script.run.puzzle().start();
    let pegs = start.pegs();
    let allowed = |&from| pegs.iter().map(|&to| start.rules().allow(from, to)).collect::<Vec<_>>();
    json!({
        "words": words,
        "pegNames": pegs.iter().map(|&peg| script.look.peg_name(peg)).collect::<Vec<_>>(),
        "allowed": pegs.iter().map(allowed).collect::<Vec<_>>(),
        "colours": (0..=8).map(|disk| palette.disk(disk)).collect::<Vec<_>>(),
        "flight": Pose::key_frames().iter().map(|pose| [pose.across, pose.leaving, pose.landing]).collect::<Vec<_>>(),
        "longestFlight": LONGEST_FLIGHT,
    })
}

/// The peg of disk 1, 2, 3...
pub fn board(board: &Board) -> Vec<usize> {
    (1..=board.disks()).filter_map(|disk| board.peg_of(disk)).map(|peg| peg.index()).collect()
}

/// A call as a row of numbers, most of them places in the pool.
pub fn call(script: &LessonText, id: CallId, pool: &mut Pool) -> Vec<usize> {
    let (call, text) = (script.run.call(id), &script.calls[id]);
    let arguments = script.run.graph.functions[call.function]
        .parameters
        .iter()
        .cloned()
        .zip(call.arguments.iter().cloned());
    let all_values = [text.values.clone(), script.values_of(&arguments.collect())].concat();
    let (names, values): (Vec<_>, Vec<_>) = all_values.iter().map(|(name, value)| (name, value)).unzip();
    let mut row = vec![call.function, call.colour.into(), call.idle.into()];
    row.extend([&text.label, &text.done_label, &text.contents].map(|text| pool.add(text)));
    row.extend([pool.add(&text.roles), pool.add(names)]);
    row.extend(values.iter().map(|value| pool.add(value)));
    row.extend(call.body.iter().flat_map(|own| statement(script, own, pool)));
    row
}

/// What the statement says and does, and its operand: a call, or a move packed into one number.
fn statement(script: &LessonText, statement: &Statement, pool: &mut Pool) -> [usize; 2] {
    let packed = |step: Move| usize::from(step.disk) * 64 + step.from.index() * 8 + step.to.index();
    let (action, operand) = match statement.action {
        Action::Enter => ("enter", 0),
        Action::Think => ("think", 0),
        Action::Call(call) => ("call", call),
        Action::Resume(call) => ("resume", call),
        Action::Group(call) => ("group", call),
        Action::Move(step) => ("move", packed(step)),
        Action::Refuse { from, to, instead } => {
            ("refuse", instead.map_or(0, packed) * 64 + packed(Move { disk: 0, from, to }))
        }
        Action::Return => ("return", 0),
    };
    [pool.add((action, &statement.line, &statement.caption, script.values_of(&statement.facts))), operand]
}
