//! The kinds of exercise, and the runs that each can be set on.

use serde::{Deserialize, Serialize};

use super::induction;
use crate::Result;
use crate::choice::choose;
use crate::error::require;
use crate::run::{Form, Run};

/// A kind of exercise on a worksheet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Exercise {
    /// Fill in the calls that a call leads to.
    Tree,
    /// Draw the disks after a move.
    Board,
    /// Write the call stack at one moment.
    Stack,
    /// Count the moves for each size, or give what some calls of a program return.
    Table,
    /// Find the mistake in a faulty solver's moves.
    Mistake,
    /// Complete the solver's code.
    Code,
    /// Make a table, guess a formula, and prove it.
    Induction,
}

impl Exercise {
    /// Every kind, in order.
    pub const ALL: &[Exercise] = strum::VariantArray::VARIANTS;

    /// The name that users type.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether the student works from the code.
    pub(crate) fn needs_code(self) -> bool {
        matches!(self, Exercise::Tree | Exercise::Stack)
    }

    pub(super) fn check_fits(self, run: &Run) -> Result<()> {
        if run.is_traced() {
            let traces_calls = self.needs_code() || self == Exercise::Table;
            require!(
                traces_calls,
                "the exercise `{self}` is about the puzzle; a program has tree, stack and table"
            );
            return Ok(());
        }
        let (is_tower, is_classic) = (run.puzzle().tower_ends().is_some(), run.puzzle().start().is_classic());
        let is_recursive = is_tower && run.form() == Form::Recursion;
        let (fits, need) = match self {
            Exercise::Board | Exercise::Table => return Ok(()),
            Exercise::Tree | Exercise::Stack => (is_recursive, "a whole tower, moved by recursion"),
            Exercise::Mistake => (is_tower && is_classic, "a whole tower, three pegs and the classic rules"),
            Exercise::Code => (is_recursive && is_classic, "the classic puzzle, solved by recursion"),
            Exercise::Induction => (
                induction::base_of(run.puzzle()).is_some(),
                "a whole tower on three pegs, under the classic rules or from end to end under the adjacent ones",
            ),
        };
        require!(fits, "the exercise `{self}` needs {need}");
        Ok(())
    }
}

impl std::str::FromStr for Exercise {
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Exercise> {
        choose("exercise", Exercise::ALL, text)
    }
}
