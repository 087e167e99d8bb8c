//! `hanoi frames`

use std::io::{Write, stdout};
use std::path::PathBuf;

use super::inputs;
use super::options::{FrameOptions, one_of};
use super::subject::SubjectOptions;
use super::terminal::{with_progress, wrote};
use crate::numbers::counted;
use crate::{FrameFormat, Result, SavedFrames};

/// Draw a picture for each move, or for each line of code
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi frames 3 -o frames                        frame-0.svg (the start) to frame-7.svg
  hanoi frames 3 -o frames --format png           the same, as pixels
  hanoi frames 2 -o frames --step line            every call, base case and return
  hanoi frames 8 -o frames --moves 120..130       the middle of a long solution
  hanoi frames 4 -o frames --panes board,caption  only some panes
  hanoi frames sort.py -o frames                  each line of your own program

Without DISKS there are 4. The limit is 100,000 frames.")]
pub struct Frames {
    /// The folder. Unchanged frames of another run are removed. This run's other parts, frames that you
    /// edited and all other files stay
    #[arg(short, long, value_name = "DIR", default_value = "frames")]
    output: PathBuf,
    /// The kind of file
    #[arg(long, default_value_t, value_parser = one_of::<FrameFormat>(), ignore_case = true)]
    format: FrameFormat,
    /// Show the result
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    subject: SubjectOptions,

    #[command(flatten)]
    look: FrameOptions,
}

impl Frames {
    pub fn run(self) -> Result<()> {
        inputs::protect(self.subject.puzzle.inputs(), Some(&self.output))?;
        let mut settings = self.look.over(self.subject.puzzle.settings()?);
        let (lesson, part) = (self.subject.lesson(&mut settings)?, settings.part());
        self.look.refuse_unfit_for(&lesson, part)?;
        self.look.refuse_unseen_code(&lesson)?;
        let saved = with_progress("frames", |progress| {
            lesson.save_frames(part, &self.output, self.format, progress)
        })?;
        report_earlier_frames(&saved)?;
        wrote(&frames(saved.written), &self.output, self.open)
    }
}

fn frames(count: usize) -> String {
    counted(count as u128, "frame")
}

fn report_earlier_frames(saved: &SavedFrames) -> Result<()> {
    if saved.removed > 0 {
        writeln!(stdout(), "Removed {} of another run, which nobody had changed", frames(saved.removed))?;
    }
    if saved.in_another_look > 0 {
        writeln!(stdout(), "Kept {} of this run in another look", frames(saved.in_another_look))?;
    }
    for name in &saved.edited {
        writeln!(stdout(), "Kept {name}, which was edited; delete it to have it drawn again")?;
    }
    Ok(())
}
