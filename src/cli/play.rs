//! `hanoi play`

use std::path::PathBuf;

use super::options::{PuzzleOptions, StyleOptions, refuse};
use super::output_file::OutputFile;
use crate::Result;

/// Make the game, as one offline page
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi play --open                     game.html, shown in your browser
  hanoi play 1 --discover               students find the fewest moves themselves
  hanoi play 3 --rules cyclic           disks only go one way round
  hanoi play 5 --start random --seed 7  a fresh exercise

Without DISKS there are 4. There are hints for up to 10 disks on three pegs, 8 on four, 6 on five or
six, and 5 on seven or eight.")]
pub struct Play {
    /// The file: .html [default: game.html]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show the result
    #[arg(long)]
    open: bool,
    /// Hide the fewest moves and the clock, so that students discover the count
    #[arg(long)]
    discover: bool,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    style: StyleOptions,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let output = OutputFile::choose(self.output.as_deref(), "game.html", &self.puzzle)?;
        let reason = "in the game, it is the player who solves the puzzle; leave it out";
        refuse("--method", self.puzzle.method.is_some(), reason)?;
        let settings = self.style.over(self.puzzle.settings_with_any_seed()?);
        let (lesson, discovers) = (settings.lesson()?, self.discover || settings.discover == Some(true));
        let page = if discovers { lesson.discovery_game()? } else { lesson.game()? };
        page.save(&output.path)?;
        output.finish("the game", self.open)
    }
}
