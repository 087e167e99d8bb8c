//! How each kind of value shows itself.

use std::fmt::Display;
use std::path::Path;

use super::Output;
use crate::export::failures;
use crate::view::Theme;
use crate::web::OpensAt;
use crate::{Board, Format, Lesson, Moment, Page, Part, Picture, Plot, Puzzle, Report, Result, Run};

/// Anything that shows itself as the last value of a notebook's cell.
///
/// ```
/// use hanoi_lab::*;
/// let both = Board::new(3)?.beside(&solve(3)?.tree());
/// assert_eq!(both.html().matches("<img").count(), 2);
/// # Ok::<(), Error>(())
/// ```
pub trait Show {
    /// What the cell shows.
    fn output(&self) -> Output;

    /// This and something else, side by side.
    fn beside(&self, other: &impl Show) -> Output {
        Output { items: [self.output().items, other.output().items].concat() }
    }

    /// Saves what the cell shows. See [`Output::save`].
    ///
    /// Like every save, one that fails also says so on standard error, in case its result is dropped.
    fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        self.output().save(path)
    }

    /// The kernel calls this on a cell's last value.
    fn evcxr_display(&self) {
        self.output().print();
    }
}

impl Show for Output {
    fn output(&self) -> Output {
        self.clone()
    }
}

impl Show for Picture {
    fn output(&self) -> Output {
        Output::of_picture(self.clone())
    }
}

impl Show for Page {
    fn output(&self) -> Output {
        Output::of_page(self)
    }
}

impl Show for Plot {
    /// As a page, or as [`Plot::save`] does.
    fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        match Format::of(&path) {
            Some(Format::Html) => self.output().save(path),
            _ => Plot::save(self, path),
        }
    }

    fn output(&self) -> Output {
        self.picture().output()
    }
}

impl Show for Board {
    fn output(&self) -> Output {
        self.picture().output()
    }
}

impl Show for Puzzle {
    fn output(&self) -> Output {
        self.start().beside(&self.goal())
    }
}

impl Show for Moment {
    fn output(&self) -> Output {
        Lesson::from(self.run.clone()).frame_at_step(self.step()).output()
    }
}

/// The walkthrough. A run that was stopped opens at that moment.
impl Show for Lesson {
    fn output(&self) -> Output {
        let opens_at = if self.run.outcome().is_finished() { OpensAt::Start } else { OpensAt::End };
        self.player(Part::default(), opens_at).output()
    }
}

impl Show for Run {
    /// As a page of its own, or as a picture of its start.
    fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        match Format::of(&path) {
            Some(Format::Html) => self.walkthrough().save(path),
            _ => self.output().save(path),
        }
    }

    fn output(&self) -> Output {
        Lesson::from(self.clone()).output()
    }
}

impl Show for Report {
    fn output(&self) -> Output {
        let palette = Theme::Light.palette();
        Output::of_message(
            if self.verdict().is_success() { palette.good } else { palette.bad },
            self.to_string(),
            None,
        )
    }
}

/// So a forgotten `?` does no harm.
impl<T: Show, E: Display> Show for std::result::Result<T, E> {
    /// An error is passed on, not saved.
    fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        match self {
            Ok(value) => value.save(path),
            Err(error) => Err(failures::printed(crate::Error::Input(error.to_string()))),
        }
    }

    fn output(&self) -> Output {
        match self {
            Ok(value) => value.output(),
            Err(error) => Output::of_message(Theme::Light.palette().bad, format!("Error: {error}"), None),
        }
    }
}
