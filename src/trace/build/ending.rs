//! Says why a run was stopped. It blames the program only for what the stack shows.

use super::frame::Frame;
use super::functions::Functions;
use crate::check::Mistake;
use crate::run::datum::Datum;
use crate::run::graph::{Call, Statement};
use crate::run::{Reason, Value};
use crate::shorten::shortened;
use crate::words::{Phrase, phrase};

/// So many calls show what a full stack looks like: one round of a cycle, or else the newest.
const CALLS_OF_A_CYCLE: usize = 4;
const NEWEST_CALLS: usize = 3;
const LONGEST_MESSAGE: usize = 200;
const LONGEST_ARGUMENT: usize = 24;

/// What a message must contain, and the key of a hint for it.
const HINTS: [(&str, &str); 8] = [
    ("MemoryError", "hint.memory"),
    ("'NoneType' object has no attribute", "hint.no-node"),
    ("on a `None` value", "hint.no-node"),
    ("NoneType", "hint.no-return"),
    ("out of bounds", "hint.index"),
    ("out of range", "hint.index"),
    ("EOFError", "hint.no-input"),
    ("with overflow", "hint.overflow"),
];

pub struct Ending<'a> {
    pub reason: &'a Reason,
    pub stack: &'a [Frame<'a>],
    pub functions: &'a Functions,
    /// The stack's height when a shared variable last changed.
    pub depth_of_last_change: usize,
}

impl Ending<'_> {
    /// Gives the last statement of the run its caption.
    pub fn explain_in(&self, statement: &mut Statement) {
        statement.caption = match self.reason {
            Reason::TooDeep { limit } => self.explain_depth(statement.fact("limit", Phrase::from(*limit))),
            Reason::TooLong { limit } => with_limit(statement, *limit, "stop.long"),
            Reason::LongLoop { limit } => with_limit(statement, *limit, "stop.loop"),
            Reason::TooManyLines { limit } => with_limit(statement, *limit, "stop.lines"),
            Reason::OutOfTime { seconds } => with_limit(statement, *seconds, "stop.time"),
            Reason::TooMuchData => "stop.data",
            Reason::Unfinished => "stop.unfinished",
            Reason::Mismatch => "stop.mismatch",
            Reason::Panic(message) if message.contains("subtract with overflow") => "stop.below-zero",
            Reason::Panic(message) => with_message(statement, message, "stop.panic"),
            Reason::Exception(message) if message.starts_with("SystemExit") => "stop.exit",
            Reason::Exception(message) if message.starts_with("RecursionError") => {
                self.explain_depth(statement.fact("limit", Phrase::from(self.stack.len() as u64 - 1)))
            }
            Reason::Exception(message) => with_message(statement, message, "stop.exception"),
        }
        .into();
    }

    fn explain_depth(&self, statement: &mut Statement) -> &'static str {
        let cycle_start = self.start_of_cycle();
        let first_shown = cycle_start.unwrap_or(self.stack.len().saturating_sub(NEWEST_CALLS));
        let chain = self.stack[first_shown..].iter().take(CALLS_OF_A_CYCLE);
        let chain = chain.map(|frame| signature(&frame.call, self.functions));
        statement.fact("chain", Phrase::joined(chain, " → "));

        let (early, late) = self.early_and_late_call();
        let pairs = || early.arguments.iter().zip(&late.arguments);
        let has_passed_zero =
            pairs().any(|(early, late)| late.integer() < early.integer() && late.integer() < Some(0));
        let (caption, hint) = match cycle_start {
            Some(_) => ("stop.cycle", Mistake::NeverEnds.hint_phrase()),
            None if has_passed_zero => ("stop.deep", phrase!("hint.past-zero")),
            None if pairs().any(|(early, own)| is_nearer_an_end(early, own, late)) => {
                ("stop.just-deep", Phrase::default())
            }
            None => ("stop.deep", phrase!("hint.not-smaller")),
        };
        statement.fact("hint", hint);
        caption
    }

    /// Where the newest call was made before, with nothing changed since.
    fn start_of_cycle(&self) -> Option<usize> {
        let (newest, older) = self.stack.split_last()?;
        let is_same = |frame: &Frame| {
            let mut pairs = frame.arguments.iter().zip(&newest.arguments);
            frame.call.function == newest.call.function
                && pairs.all(|(one, other)| one.is_whole() && one.looks_like(other))
        };
        older.iter().rposition(is_same).filter(|&start| start >= self.depth_of_last_change)
    }

    /// The first and the last call of the function that fills the stack.
    fn early_and_late_call(&self) -> (&Frame<'_>, &Frame<'_>) {
        let function = self.stack[self.stack.len() / 2].call.function;
        let mut calls = self.stack.iter().filter(|frame| frame.call.function == function);
        let early = calls.next().expect("the one in the middle is among them");
        (early, calls.next_back().unwrap_or(early))
    }
}

/// Whether an argument has come nearer to zero, to being empty, or to a bound that another one sets.
fn is_nearer_an_end(early: &Datum, late: &Datum, call: &Frame) -> bool {
    let Some((early, late)) = early.integer().zip(late.integer()) else {
        // A long list or chain is cut, so all that shows is that it has moved on.
        let is_shorter = late.entries.len() + late.name.len() < early.entries.len() + early.name.len();
        return is_shorter || !early.is_whole() && (!early.looks_like(late) || early.id != late.id);
    };
    let is_bound = |other: &Datum| other.is_cut || other.integer().is_some_and(|bound| bound > late);
    late.unsigned_abs() < early.unsigned_abs()
        || (late > early && call.arguments.iter().any(|other| is_bound(other)))
}

fn with_limit(statement: &mut Statement, limit: u64, caption: &'static str) -> &'static str {
    statement.fact("limit", Phrase::from(limit));
    caption
}

fn with_message(statement: &mut Statement, message: &str, caption: &'static str) -> &'static str {
    let hint = HINTS.iter().find(|(sign, _)| message.contains(sign)).map(|(_, key)| phrase!(key));
    let message = shortened(message, LONGEST_MESSAGE);
    statement
        .fact("message", Phrase::joined([message.replace('\n', " ").into()].into_iter().chain(hint), ". "));
    caption
}

/// A call as a caption writes it.
fn signature(call: &Call, functions: &Functions) -> Phrase {
    let function = &functions.all[call.function];
    let arguments = call.arguments.iter().zip(&function.parameters).map(|(value, parameter)| match value {
        _ if parameter.is_shown_by_name() => Phrase::from(&*parameter.name),
        Value::Text(text) => Value::Text(shortened(text, LONGEST_ARGUMENT)).into(),
        peg => peg.clone().into(),
    });
    written_call(&function.name, arguments)
}

pub fn written_call(name: &str, arguments: impl Iterator<Item = Phrase>) -> Phrase {
    Phrase::Sequence(vec![name.into(), "(".into(), Phrase::joined(arguments, ", "), ")".into()])
}
