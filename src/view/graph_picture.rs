//! The graph of positions, as a picture of its own.

use super::drawing::picture::Sheet;
use super::drawing::shapes::{text, translated};
use super::drawing::template::markup;
use super::drawing::text::{BOLD, size_to_fit};
use super::layout::{Extent, MARGIN, TITLE_BASELINE};
use super::lesson_text::LessonText;
use super::panes::graph::{GraphParts, MOST_DISKS, fits};
use super::{Lesson, Picture};
use crate::Result;
use crate::error::require;
use crate::numbers::grouped;

const SMALL: Extent = Extent { width: 560.0, height: 460.0 };
const LARGE: Extent = Extent { width: 900.0, height: 810.0 };
const TITLE_SIZE: f64 = 24.0;
const REMARK_SIZE: f64 = 16.0;
const REMARK_BASELINE: f64 = 70.0;
const GRAPH_TOP: f64 = 84.0;

impl Lesson {
    /// Every position as a graph, with the run's way through it. It may mark the board after a move.
    ///
    /// ```
    /// use hanoi_lab::*;
    /// assert!(Lesson::from(solve(3)?).graph(None)?.svg().contains("Positions: 27"));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn graph(&self, at_move: Option<u128>) -> Result<Picture> {
        let start = self.run.puzzle().start();
        require!(
            start.pegs().len() == 3,
            "the graph of positions is drawn for three pegs, not {}",
            start.pegs().len()
        );
        require!(
            fits(&start),
            "{} disks have {} positions; the graph is drawn for up to {MOST_DISKS} disks",
            start.disks(),
            grouped(3_u128.pow(start.disks().into()))
        );
        let board =
            at_move.map(|number| self.run.after_move(number)).transpose()?.map(|moment| moment.board());
        let (texts, palette) = (LessonText::new(self), self.palette());
        let counts = [start.position_count() as u128, self.run.recorded_moves()].map(grouped);
        let remark = texts.say("graph.remark", &[("positions", &counts[0]), ("total", &counts[1])]);
        let inner = if start.disks() < 3 { SMALL } else { LARGE };

        let title_size = size_to_fit(&texts.title, inner.width / BOLD, TITLE_SIZE);
        let title =
            text(&texts.title, MARGIN, TITLE_BASELINE, title_size, palette.ink).set("font-weight", "bold");
        let remark_size = size_to_fit(&remark, inner.width, REMARK_SIZE);
        let heading =
            markup(title) + &markup(text(&remark, MARGIN, REMARK_BASELINE, remark_size, palette.muted));

        let parts = GraphParts::new(&texts, palette, inner);
        let mut items = parts.with_route(&self.run);
        items.extend(board.map(|board| parts.here.item(&board)));
        let drawing = heading + &translated(MARGIN, GRAPH_TOP, parts.shapes.draw(&items));
        let extent =
            Extent { width: inner.width + 2.0 * MARGIN, height: GRAPH_TOP + inner.height + MARGIN / 2.0 };
        Ok(Sheet { extent, scale: 1.0, paper: palette.paper, title: &texts.title, description: &remark }
            .around(drawing))
    }
}
