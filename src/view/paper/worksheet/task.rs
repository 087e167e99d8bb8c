//! What a sheet asks, apart from how it is drawn. The sheet and its key both show it.

use crate::puzzle::Board;
use crate::run::source::Source;
use crate::view::question::Question;

/// What the student works from, above the tasks.
pub enum Given {
    /// One of our own functions.
    Listing(usize),
    /// With the key of its name.
    Position(&'static str, Board),
    Program(Source),
    /// What else must be known.
    Remark(String),
}

pub struct Task {
    pub question: Question,
    pub room: Room,
}

/// Where the answer goes. The key has it filled in.
pub enum Room {
    /// For each distinct call, whether the sheet names it.
    Tree(Vec<bool>),
    Board,
    /// So many lines.
    Stack(usize),
    Table(Table),
    Calls(Vec<CallRow>),
    /// Moves to look through, and two lines to write on.
    Moves(Vec<String>),
    Code {
        gapped: Source,
        whole: Source,
    },
    /// So many to write on.
    Lines(usize),
}

pub struct Table {
    /// The first row numbers the columns.
    pub rows: Vec<Row>,
    /// The column that is filled in as an example.
    pub given_column: usize,
}

pub struct Row {
    /// The key of its name.
    pub name: &'static str,
    pub counts: Vec<u128>,
}

/// A call on a line of its own, indented under its caller.
pub struct CallRow {
    pub depth: usize,
    pub call: String,
    pub is_given: bool,
    /// What is asked about it, if anything.
    pub answer: Option<String>,
}

/// Seeds that follow each other take the choices in turn, so none comes again until all have.
pub fn in_turn<T>(choices: &[T], seed: u64) -> &T {
    &choices[(seed % choices.len() as u64) as usize]
}
