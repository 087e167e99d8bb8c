//! Pages of exercises, and pages with their answers.
//!
//! A seed chooses each `task`: `about_puzzle`, `about_program`, `faulty_moves`, `gapped_code` or `induction`.
//! `blocks` draws a task for the sheet or for its key, and `pages` fills the paper with blocks.

mod about_program;
mod about_puzzle;
mod blocks;
mod exercise;
mod faulty_moves;
mod gapped_code;
mod induction;
mod pages;
mod task;

use blocks::Painter;
pub use exercise::Exercise;

use crate::error::require;
use crate::view::lesson_text::LessonText;
use crate::view::paper::Paper;
use crate::view::{Lesson, Picture};
use crate::{Error, Result};

impl Lesson {
    /// A printable page with the usual exercises, and its answer key. Each seed gives other exercises.
    ///
    /// ```
    /// use hanoi_lab::*;
    /// let [sheet, key] = Lesson::from(solve(4)?).worksheet(Paper::A4, 1)?;
    /// assert!(key.svg().contains("Answer key") && !sheet.svg().contains("Answer key"));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn worksheet(&self, paper: Paper, seed: u64) -> Result<[Picture; 2]> {
        let pages = self.worksheet_with(&self.usual_exercises(), paper, seed)?.concat();
        pages.try_into().map_err(|_| Error::Input("it needs more than one page; use `worksheet_with`".into()))
    }

    /// The pages of a sheet with these exercises, in this order, and the pages of its key.
    pub fn worksheet_with(
        &self,
        exercises: &[Exercise],
        paper: Paper,
        seed: u64,
    ) -> Result<[Vec<Picture>; 2]> {
        require!(!exercises.is_empty(), "choose at least one exercise");
        for exercise in exercises {
            exercise.check_fits(&self.run)?;
        }
        let mut texts = LessonText::new(self);
        let (given, tasks) = if self.run.is_traced() {
            about_program::sheet(&texts, exercises, seed)?
        } else {
            about_puzzle::sheet(&texts, exercises, seed)?
        };
        if self.look.title.is_none() && !self.run.is_traced() && self.run.puzzle().goal().tower().is_none() {
            texts.title = texts.say("sheet.position", &[]);
        }
        let pages = |is_key| pages::fill(&Painter::new(&texts, paper, is_key), &given, &tasks, seed);
        Ok([pages(false)?, pages(true)?])
    }

    /// The exercises that can be set on this run.
    pub fn possible_exercises(&self) -> Vec<Exercise> {
        Exercise::ALL.iter().copied().filter(|exercise| exercise.check_fits(&self.run).is_ok()).collect()
    }

    /// Those of them that trace the run: its tree, board, stack and table.
    pub fn usual_exercises(&self) -> Vec<Exercise> {
        self.possible_exercises().into_iter().filter(|&exercise| exercise <= Exercise::Table).collect()
    }
}
