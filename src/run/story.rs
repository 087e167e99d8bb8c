//! What frames a run as a whole: what it acts on, how it is built, and how it ended.

use serde::{Deserialize, Serialize};

use super::value::Facts;
use crate::puzzle::Puzzle;

/// Its texts are keys into the wording.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Story {
    pub subject: Subject,
    pub form: Form,
    pub outcome: Outcome,
    pub title: String,
    pub opening: String,
    /// Values that any caption can mention.
    pub facts: Facts,
}

/// What the calls act on.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Board(Puzzle),
    Nothing,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    /// Calls that make calls.
    Recursion,
    /// One call, whose rounds are stored as groups.
    Loop,
    /// Moves with no program behind them.
    List,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// The first call returned. One more step follows, with this caption.
    Finished { caption: String },
    /// It ends inside a call, at an illegal move.
    Refused,
    /// It ends inside a call, so its counts cover only a part of the work.
    CutShort(Reason),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    TooDeep {
        limit: u64,
    },
    TooLong {
        limit: u64,
    },
    /// So many lines ran with no call among them.
    LongLoop {
        limit: u64,
    },
    TooManyLines {
        limit: u64,
    },
    TooMuchData,
    OutOfTime {
        seconds: u64,
    },
    /// The trace ends before its calls do.
    Unfinished,
    /// A `trace!` line does not list its function's own parameters in order.
    Mismatch,
    Panic(String),
    Exception(String),
}

impl Reason {
    /// A trace reports a panic as an exception.
    pub fn of_exception(message: &str) -> Reason {
        match message.strip_prefix("panicked: ") {
            Some(message) => Reason::Panic(message.into()),
            None => Reason::Exception(message.into()),
        }
    }
}

impl Subject {
    pub fn puzzle(self) -> Option<Puzzle> {
        match self {
            Subject::Board(puzzle) => Some(puzzle),
            Subject::Nothing => None,
        }
    }

    /// A board gives its `{disks}` and `{pegs}`, and `{start}` and `{goal}` where those hold whole towers.
    fn facts(self) -> Facts {
        let Subject::Board(puzzle) = self else { return Facts::new() };
        let (start, goal) = (puzzle.start(), puzzle.goal());
        let mut facts: Facts = vec![
            ("disks".into(), start.disks().into()),
            ("pegs".into(), start.pegs().len().to_string().into()),
        ];
        facts.extend(start.tower().map(|peg| ("start".into(), peg.into())));
        facts.extend(goal.tower().map(|peg| ("goal".into(), peg.into())));
        facts
    }
}

impl Outcome {
    pub fn finished(caption: &str) -> Outcome {
        Outcome::Finished { caption: caption.into() }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self, Outcome::Finished { .. })
    }
}

impl Story {
    pub fn new(subject: Subject, form: Form, [title, opening]: [&str; 2], outcome: Outcome) -> Story {
        Story { subject, form, outcome, title: title.into(), opening: opening.into(), facts: subject.facts() }
    }
}
