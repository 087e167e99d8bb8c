//! `hanoi play`

use std::path::PathBuf;

use super::inputs;
use super::options::{PuzzleOptions, StyleOptions};
use super::terminal::wrote;
use crate::Result;

/// Make the game, as one offline page
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi play --open                     game.html, shown in your browser
  hanoi play 3 --rules cyclic           disks only go one way round
  hanoi play 5 --start random --seed 7  a fresh exercise

Without DISKS there are 4. There are hints for up to 10 disks on three pegs, 8 on four, 6 on five or
six, and 5 on seven or eight.")]
pub struct Play {
    /// The file: .html
    #[arg(short, long, value_name = "FILE", default_value = "game.html")]
    output: PathBuf,
    /// Show the result
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    style: StyleOptions,
}

impl Play {
    pub fn run(self) -> Result<()> {
        inputs::protect(&self.puzzle.lesson, Some(&self.output))?;
        self.style.over(self.puzzle.settings()?).lesson()?.game()?.save(&self.output)?;
        wrote("the game", &self.output, self.open)
    }
}
