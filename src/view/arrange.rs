//! Small pictures and their arrangements: a board alone, rows, and strips of boards.

use crate::Result;
use crate::error::{Limit, Remedy};
use crate::puzzle::{Board, Puzzle};
use crate::run::graph::{Call, Function, Graph};
use crate::run::{Form, MoveRange, Outcome, Run, Story, Subject};
use crate::view::drawing::picture::Sheet;
use crate::view::drawing::shapes::centred;
use crate::view::drawing::template::markup;
use crate::view::drawing::text::{self, tenths};
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;
use crate::view::panes::board::BoardPane;
use crate::view::{Lesson, Picture};

const IN_A_STRIP: Limit = Limit { things: "moves in one strip", most: 256, remedies: &[Remedy::FewerMoves] };

impl Picture {
    /// As a part of a larger drawing: scaled, with its corner at `x` and `y`.
    pub(crate) fn placed(&self, x: f64, y: f64, scale: f64) -> String {
        format!(
            "<g transform=\"translate({} {}) scale({scale:.4})\">{}</g>",
            tenths(x),
            tenths(y),
            self.svg()
        )
    }

    /// Pictures side by side.
    ///
    /// ```
    /// use hanoi_lab::*;
    /// let both = Picture::row(&[solve(2)?.tree(), solve(3)?.tree()]);
    /// assert!(both.width() > solve(3)?.tree().width());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn row(pictures: &[Picture]) -> Picture {
        let (mut drawing, mut extent) = (String::new(), Extent { width: 0.0, height: 1.0 });
        for picture in pictures {
            drawing += &picture.placed(extent.width, 0.0, 1.0);
            extent.width += f64::from(picture.width());
            extent.height = extent.height.max(picture.height().into());
        }
        let description = &pictures.iter().map(Picture::description).collect::<Vec<_>>().join(" ");
        let extent = Extent { width: extent.width.max(1.0), ..extent };
        Sheet { extent, scale: 1.0, paper: "none", title: "Side by side", description }.around(drawing)
    }
}

impl Board {
    /// The pegs and the disks.
    pub fn picture(&self) -> Picture {
        let puzzle = Puzzle::from_boards(*self, *self).expect("a board matches itself");
        let story = Story::new(
            Subject::Board(puzzle),
            Form::List,
            ["page.board"; 2],
            Outcome::finished("page.board"),
        );
        let graph =
            Graph { story, functions: vec![Function::named("")], calls: vec![Call::default()], root: 0 };
        let lesson = Lesson::from(Run::try_from(graph).expect("an empty call is a valid run"));
        let (texts, palette) = (LessonText::new(&lesson), lesson.palette());
        let extent =
            Extent { width: 150.0 * self.pegs().len() as f64, height: 190.0 + 4.0 * f64::from(self.disks()) };
        let mut drawing = String::new();
        BoardPane::new(&texts, palette, extent).draw(&texts, &lesson.run.start(), &mut drawing);
        let description = &texts.describe(self);
        Sheet { extent, scale: 1.0, paper: palette.paper, title: &texts.title, description }.around(drawing)
    }
}

impl Run {
    /// Small boards in rows: before the first of some moves, and after each.
    ///
    /// ```
    /// assert!(hanoi_lab::solve(3)?.strip(1..=7)?.svg().contains("Move 7 of 7"));
    /// # Ok::<(), hanoi_lab::Error>(())
    /// ```
    pub fn strip(&self, moves: impl Into<MoveRange>) -> Result<Picture> {
        Lesson::from(self.clone()).strip(moves)
    }
}

impl Lesson {
    /// As [`Run::strip`], with this lesson's look.
    pub fn strip(&self, moves: impl Into<MoveRange>) -> Result<Picture> {
        let (before, last) = moves.into().within(&self.run)?;
        IN_A_STRIP.check(last - before)?;
        let (mut texts, palette) = (LessonText::new(self), self.palette());
        // With no code or stack beside them, the roles would only puzzle.
        texts.calls.iter_mut().for_each(|call| call.roles.clear());
        let cell = Extent { width: 420.0, height: 250.0 };
        let pane = BoardPane::new(&texts, palette, Extent { width: 390.0, height: 210.0 });
        let (count, mut drawing) = ((last - before) as usize + 1, String::new());
        for (index, number) in (before..=last).enumerate() {
            let (moment, x, y) = (self.run.after_move(number)?, (index % 4) as f64, (index / 4) as f64);
            let progress = texts.progress(&moment);
            drawing +=
                &format!("<g transform=\"translate({} {})\">", 15.0 + x * cell.width, 34.0 + y * cell.height);
            drawing +=
                &markup(centred(&progress, 195, -6, text::size_to_fit(&progress, 390.0, 22.0), palette.ink));
            if number == before {
                drawing += &pane.position_alone(&moment.board());
            } else {
                pane.draw(&texts, &moment, &mut drawing);
            }
            drawing += "</g>";
        }
        let extent = Extent {
            width: cell.width * count.min(4) as f64,
            height: cell.height * count.div_ceil(4) as f64,
        };
        let description = &texts.describe(&self.run.after_move(last)?.board());
        Ok(Sheet { extent, scale: 0.65, paper: palette.paper, title: &texts.title, description }
            .around(drawing))
    }
}
