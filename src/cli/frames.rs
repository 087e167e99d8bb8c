//! `hanoi frames`

use std::path::PathBuf;

use super::options::{FrameOptions, PuzzleOptions, one_of};
use super::terminal::{with_progress, wrote};
use crate::numbers::counted;
use crate::{FrameFormat, Result};

/// Draw a picture for each move, or for each line of code
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi frames 3 -o frames                        frame-0.svg (the start) to frame-7.svg
  hanoi frames 3 -o frames --format png           the same, as pixels
  hanoi frames 2 -o frames --step line            every call, base case and return
  hanoi frames 8 -o frames --moves 120..130       the middle of a long solution
  hanoi frames 4 -o frames --panes board,caption  only some panes

Without DISKS there are 4. The limit is 100,000 frames.")]
pub struct Frames {
    /// The folder. Earlier frames of the same format are replaced; other files stay
    #[arg(short, long, value_name = "DIR", default_value = "frames")]
    output: PathBuf,
    /// The kind of file
    #[arg(long, default_value_t, value_parser = one_of!(FrameFormat), ignore_case = true)]
    format: FrameFormat,
    /// Show the result
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    puzzle: PuzzleOptions,

    #[command(flatten)]
    look: FrameOptions,
}

impl Frames {
    pub fn run(self) -> Result<()> {
        let settings = self.look.over(self.puzzle.settings()?);
        let frames = settings.lesson()?.frames(settings.part())?;
        let count = with_progress("frames", |progress| frames.save(&self.output, self.format, progress))?;
        wrote(&counted(count as u128, "frame"), &self.output, self.open)
    }
}
