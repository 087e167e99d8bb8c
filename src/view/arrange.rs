//! Small pictures and their arrangements: a board alone, rows, and strips of boards.

use std::sync::Arc;

use crate::Result;
use crate::error::{Limit, Remedy};
use crate::puzzle::{Board, Puzzle};
use crate::run::graph::{Call, Function, Graph};
use crate::run::{Form, MoveRange, Outcome, Run, Story, Subject};
use crate::view::drawing::picture::Sheet;
use crate::view::drawing::shapes::{centred, translated};
use crate::view::drawing::template::markup;
use crate::view::drawing::text::{self, tenths};
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;
use crate::view::panes::board::BoardParts;
use crate::view::{Lesson, Pane, Picture};

const IN_A_STRIP: Limit = Limit { things: "moves in one strip", most: 256, remedies: &[Remedy::FewerMoves] };

const LONE_PEG_WIDTH: f64 = 150.0;
const LONE_BOARD_HEIGHT: f64 = 190.0;
const HEIGHT_PER_DISK: f64 = 4.0;

const STRIP_COLUMNS: usize = 4;
const STRIP_CELL: Extent = Extent { width: 420.0, height: 250.0 };
const STRIP_BOARD: Extent = Extent { width: 390.0, height: 210.0 };
const STRIP_LABEL_HEIGHT: f64 = 34.0;
const STRIP_LABEL_SIZE: f64 = 22.0;
const STRIP_SCALE: f64 = 0.65;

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
        let graph = Graph::new(story, vec![Function::named("")], vec![Call::default()], 0);
        let lesson = Lesson::from(Run::try_from(graph).expect("an empty call is a valid run"));
        let (texts, palette) = (LessonText::new(&lesson), lesson.palette());
        let width = LONE_PEG_WIDTH * self.pegs().len() as f64;
        let extent = Extent { width, height: LONE_BOARD_HEIGHT + HEIGHT_PER_DISK * f64::from(self.disks()) };
        let drawing = BoardParts::new(&texts, palette, extent).position_alone(self);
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
        let (texts, palette) = (Arc::new(LessonText::new(self).without_roles()), self.palette());
        let parts = BoardParts::new(&texts, palette, STRIP_BOARD);
        let pane = (Pane::Board.kind().measure)(&texts, palette, STRIP_BOARD);
        let mut drawing = String::new();
        for (index, number) in (before..=last).enumerate() {
            let moment = self.run.after_move(number)?;
            let progress = texts.progress(&moment);
            let size = text::size_to_fit(&progress, STRIP_BOARD.width, STRIP_LABEL_SIZE);
            let label = markup(centred(&progress, STRIP_BOARD.width / 2.0, -6, size, palette.ink));
            let board =
                if number == before { parts.position_alone(&moment.board()) } else { pane.draw(&moment) };
            let x = (STRIP_CELL.width - STRIP_BOARD.width) / 2.0
                + STRIP_CELL.width * (index % STRIP_COLUMNS) as f64;
            let y = STRIP_LABEL_HEIGHT + STRIP_CELL.height * (index / STRIP_COLUMNS) as f64;
            drawing += &translated(x, y, label + &board);
        }
        let count = (last - before) as usize + 1;
        let extent = Extent {
            width: STRIP_CELL.width * count.min(STRIP_COLUMNS) as f64,
            height: STRIP_CELL.height * count.div_ceil(STRIP_COLUMNS) as f64,
        };
        let description = &texts.describe(&self.run.after_move(last)?.board());
        Ok(Sheet { extent, scale: STRIP_SCALE, paper: palette.paper, title: &texts.title, description }
            .around(drawing))
    }
}
