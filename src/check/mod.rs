//! Judging lists of moves, as students' programs print them.
//!
//! `scanner` cuts text into records of values, `style` learns from the first records how the moves
//! are written, and `reader` streams them to a `judge` for each reading that is left.

mod judge;
mod mistakes;
mod reader;
mod report;
mod review;
mod scanner;
mod style;

pub use judge::Verdict;
pub(crate) use judge::{Attempt, Judge, Judgement};
pub use mistakes::Mistake;
pub use report::Report;
pub use style::Column;

use crate::puzzle::Puzzle;

/// Judges lists of moves against a puzzle. It works out how each list is written.
///
/// ```
/// use hanoi_lab::*;
/// let report = Checker::new(Puzzle::new(2)?).check("A->B A->C B->C".as_bytes())?;
/// assert_eq!((report.verdict(), report.moves()), (Verdict::Optimal, 3));
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Checker {
    /// What the moves should solve.
    pub puzzle: Puzzle,
    /// Whether a tower on any other peg counts as the goal. Textbooks differ, so at first it does.
    pub any_peg: bool,
    /// What the lists call each peg, if that is nothing usual.
    pub peg_names: Vec<String>,
    /// The values of a move, in order, to settle a doubt.
    pub columns: Vec<Column>,
    /// The number of the first peg, 0 or 1, to settle a doubt.
    pub first_peg: Option<u8>,
    /// The number of the smallest disk, 0 or 1, to settle a doubt.
    pub first_disk: Option<u8>,
}

impl Checker {
    /// A checker that assumes nothing about how lists are written.
    pub fn new(puzzle: Puzzle) -> Checker {
        Checker {
            puzzle,
            any_peg: true,
            peg_names: Vec::new(),
            columns: Vec::new(),
            first_peg: None,
            first_disk: None,
        }
    }
}
