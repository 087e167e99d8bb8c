//! A page of exercises, and a page with their answers.

mod page;
mod tasks;

use page::Page;
use tasks::Tasks;

use crate::Result;
use crate::error::require;
use crate::view::lesson_text::LessonText;
use crate::view::paper::Paper;
use crate::view::{Lesson, Picture};

const MOST_DISKS: u8 = 6;

impl Lesson {
    /// A printable sheet of exercises, and its answer key. Each seed gives other exercises.
    ///
    /// ```
    /// use hanoi_lab::*;
    /// let [sheet, key] = Lesson::from(solve(4)?).worksheet(Paper::A4, 1)?;
    /// assert!(key.svg().contains("Answer key") && !sheet.svg().contains("Answer key"));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn worksheet(&self, paper: Paper, seed: u64) -> Result<[Picture; 2]> {
        let (run, disks) = (&self.run, self.run.puzzle().disks());
        require!(
            (2..=MOST_DISKS).contains(&disks),
            "a worksheet has room for 2 to {MOST_DISKS} disks, not {disks}"
        );
        require!(run.recorded_moves() >= 3, "a worksheet needs a puzzle of at least 3 moves");
        let tasks = Tasks::choose(&LessonText::new(self), seed)?;
        let sheet = Page::new(self, paper, false).draw(&tasks, seed)?;
        let key = Page::new(self, paper, true).draw(&tasks, seed)?;
        Ok([sheet, key])
    }
}
