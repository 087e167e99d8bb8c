//! Judging lists of moves, as students' programs print them.
//!
//! `read` finds the moves in the text, `judge` plays them, and `faulty_solvers` tells which of the
//! `mistakes` gives them. `summary` and `report` say what came of it, and `review` shows it.
//! `marks` puts one program's lists for several sizes together, and `diagnosis` narrows the cause by them all.

mod diagnosis;
mod doubt;
mod faulty_solvers;
mod judge;
mod judgement;
mod marks;
mod mistakes;
mod problem;
mod read;
mod report;
mod review;
mod summary;

pub(crate) use faulty_solvers::faulty_lists;
pub use judge::Verdict;
pub(crate) use judge::{Attempt, Ending, Judge};
pub(crate) use judgement::Judgement;
pub use marks::Marks;
pub use mistakes::Mistake;
pub(crate) use problem::Problem;
pub use report::Report;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::choice::choose;
use crate::error::require;
use crate::puzzle::Puzzle;
use crate::words::Words;

/// One of the values in a written move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Column {
    /// The move's own number, or any other that is no disk.
    Step,
    /// The disk that moves.
    Disk,
    /// The peg it leaves.
    From,
    /// The peg it lands on.
    To,
}

impl Column {
    /// Every column, in order.
    pub const ALL: &[Column] = strum::VariantArray::VARIANTS;

    /// The name that users type.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl std::str::FromStr for Column {
    type Err = crate::Error;

    fn from_str(text: &str) -> crate::Result<Column> {
        choose("column", Column::ALL, text)
    }
}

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
    /// Whether a tower on any other peg counts as the goal too. At first it does not.
    pub any_peg: bool,
    /// What the lists call each peg, from the left, if the names have no order or role.
    pub peg_names: Vec<String>,
    /// The values of a move, in order, to settle a doubt.
    pub columns: Vec<Column>,
    /// The number of the first peg, 0 or 1, to settle a doubt.
    pub first_peg: Option<u8>,
    /// The number of the smallest disk, 0 or 1, to settle a doubt.
    pub first_disk: Option<u8>,
    /// The sentences of its reports.
    pub words: Words,
    /// What its reports call each peg. Lists may use these names too, unless `peg_names` are given.
    pub shown_peg_names: Vec<String>,
}

impl Checker {
    /// A checker that assumes nothing about how lists are written.
    ///
    /// Set fields as in `Checker { any_peg: true, ..Checker::new(puzzle) }`, since later releases may add some.
    pub fn new(puzzle: Puzzle) -> Checker {
        Checker {
            puzzle,
            any_peg: false,
            peg_names: Vec::new(),
            columns: Vec::new(),
            first_peg: None,
            first_disk: None,
            words: Words::default(),
            shown_peg_names: Vec::new(),
        }
    }

    pub(crate) fn check_options(&self) -> Result<()> {
        let times = |column| self.columns.iter().filter(|&&own| own == column).count();
        let names_a_move = times(Column::To) == 1 && times(Column::From).max(times(Column::Disk)) == 1;
        require!(
            self.columns.is_empty() || names_a_move,
            "the columns need one `from` and one `to`, as in disk,from,to, or else one `disk` and one `to`"
        );
        require!(self.first_peg.max(self.first_disk) <= Some(1), "pegs and disks count from 0 or from 1");
        let (names, pegs) = (&self.peg_names, self.puzzle.start().pegs().len());
        require!(names.is_empty() || names.len() == pegs, "give a name for each of the {pegs} pegs");
        for (index, name) in names.iter().enumerate() {
            require!(!name.is_empty() && name.trim() == name, "the peg name {name:?} is blank at one end");
            let is_repeated = names[..index].iter().any(|other| other.eq_ignore_ascii_case(name));
            require!(!is_repeated, "two pegs are called {name:?}");
        }
        Ok(())
    }
}
