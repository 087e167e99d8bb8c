//! `hanoi export`

use std::path::PathBuf;

use super::options::{FrameOptions, PartOptions, PuzzleOptions};
use super::terminal::wrote;
use crate::{Look, Result};

/// Make a walkthrough of the solution
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi export 4 --open                     lesson.html, shown in your browser
  hanoi export 3 --code python --step line  follow Python code, line by line
  hanoi export 64 -o legend.html            as small and quick as 3 disks

Without DISKS there are 4.")]
pub struct Export {
    /// The file: .html
    #[arg(short, long, value_name = "FILE", default_value = "lesson.html")]
    output: PathBuf,
    /// Show the result
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    part: PartOptions,
    #[command(flatten)]
    look: FrameOptions,
    /// The pace [default: 2]
    #[arg(long, value_name = "SECONDS", help_heading = "Look", allow_negative_numbers = true)]
    seconds_per_move: Option<f64>,
}

impl Export {
    pub fn run(self) -> Result<()> {
        let lesson =
            self.puzzle.run(4)?.with(Look { seconds_per_move: self.seconds_per_move, ..self.look.look() })?;
        lesson.walkthrough(self.part.part())?.save(&self.output)?;
        wrote("the walkthrough", &self.output, self.open)
    }
}
