//! `hanoi solve`

use std::io::{IsTerminal, stdout};

use super::options::{PuzzleOptions, one_of};
use super::terminal::with_progress;
use crate::{ListFormat, MoveRange, NO_PROGRESS, Result};

/// Print the moves
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi solve 3                           1. Move disk 1 from A to C ...
  hanoi solve 3 --format boards           the pegs after each move, top disk first
  hanoi solve 20 --format csv > moves.csv
  hanoi solve 64 --format count           18446744073709551615
  hanoi solve 64 --moves 1000000..1000009

Without DISKS there are 4. The limit is 4,294,967,296 moves.")]
pub struct Solve {
    /// How to write them
    #[arg(long, default_value_t, value_parser = one_of::<ListFormat>(), ignore_case = true)]
    format: ListFormat,
    /// Only these moves, counted from 1 with both ends included, such as 5..12
    #[arg(long, value_name = "RANGE")]
    moves: Option<MoveRange>,
    #[command(flatten)]
    puzzle: PuzzleOptions,
}

impl Solve {
    pub fn run(self) -> Result<()> {
        let settings = self.puzzle.settings()?;
        let (run, range) = (settings.run()?, self.moves.or(settings.moves).unwrap_or_default());
        if stdout().is_terminal() {
            // The moves themselves show the progress, and a bar would garble them.
            return run.write_moves(stdout().lock(), self.format, range, NO_PROGRESS);
        }
        with_progress("moves", |progress| run.write_moves(stdout().lock(), self.format, range, progress))
    }
}
