//! Handouts: a title, and under it a grid of steps that fills the page.

use std::sync::Arc;

use super::{EDGE, PRINTED, Paper};
use crate::Result;
use crate::bidi::in_own_direction;
use crate::error::require;
use crate::run::Part;
use crate::view::drawing::shapes::{rect, text, translated};
use crate::view::drawing::template::markup;
use crate::view::drawing::text::{BOLD, SMALLEST_TEXT, size_to_fit, tenths};
use crate::view::drawing::theme::Palette;
use crate::view::layout::{Extent, Layout, Region};
use crate::view::lesson_text::LessonText;
use crate::view::placed_panes::PlacedPanes;
use crate::view::{Lesson, Look, Pane, Picture, Theme};
use crate::words::Words;

/// Pixels for each unit, at which the smallest text has 9 points.
const SCALE: f64 = 12.0 / SMALLEST_TEXT;
const TITLE_SIZE: f64 = 24.0;
const TITLE_HEIGHT: f64 = 34.0;
/// Above each step, for its number.
const LABEL_HEIGHT: f64 = 24.0;
const GAP: f64 = 12.0;
const MOST_COLUMNS: usize = 3;

/// So many steps on a sheet of paper, in units.
#[derive(Clone, Copy)]
pub struct Grid {
    paper: Paper,
    per_page: usize,
    columns: usize,
    /// Pixels for each unit.
    scale: f64,
}

impl Grid {
    /// The one in which something `fits` best. See [`Layout::fit`].
    pub fn best(paper: Paper, per_page: usize, fits: impl Fn(Extent) -> (f64, f64)) -> Result<(Grid, f64)> {
        require!((1..=12).contains(&per_page), "a handout has 1 to 12 steps a page, not {per_page}");
        let grids =
            (1..=MOST_COLUMNS.min(per_page)).map(|columns| Grid { paper, per_page, columns, scale: SCALE });
        let better = |one: Grid, other: Grid| if fits(other.room()) > fits(one.room()) { other } else { one };
        let grid = grids.reduce(better).expect("there is a column");
        let (legibility, _) = fits(grid.room());
        Ok((Grid { scale: SCALE * legibility, ..grid }, legibility))
    }

    fn printable(self) -> Extent {
        let Extent { width, height } = self.paper.extent();
        Extent { width: (width - 2.0 * EDGE) / self.scale, height: (height - 2.0 * EDGE) / self.scale }
    }

    /// From one step to the next, across and down.
    fn pitch(self) -> Extent {
        let Extent { width, height } = self.printable();
        let rows = self.per_page.div_ceil(self.columns);
        Extent {
            width: (width + GAP) / self.columns as f64,
            height: (height - TITLE_HEIGHT + GAP) / rows as f64,
        }
    }

    /// What a step's panes have to themselves.
    pub fn room(self) -> Extent {
        let Extent { width, height } = self.pitch();
        Extent { width: (width - GAP).floor(), height: (height - GAP - LABEL_HEIGHT).floor() }
    }

    /// Each step is a label, a drawing of its room, and a description.
    pub fn pages(
        self,
        title: String,
        words: Words,
        colours: Palette,
        mut steps: impl ExactSizeIterator<Item = [String; 3]>,
    ) -> impl ExactSizeIterator<Item = Picture> {
        let (count, pitch, palette) =
            (steps.len().div_ceil(self.per_page), self.pitch(), Theme::Print.palette());
        (0..count).map(move |page| {
            let size = size_to_fit(&title, self.printable().width / BOLD, TITLE_SIZE);
            let heading = text(&in_own_direction(&title), 0, TITLE_SIZE, size, palette.ink);
            let mut drawing = markup(heading.set("class", "heading").set("font-weight", "bold"));
            let mut descriptions = Vec::new();
            for (index, [label, panes, description]) in steps.by_ref().take(self.per_page).enumerate() {
                let rule = rect(0, 0, self.room().width, 1).set("fill", palette.faint);
                let size = size_to_fit(&label, self.room().width, SMALLEST_TEXT);
                let label = text(&in_own_direction(&label), 0, LABEL_HEIGHT - 6.0, size, palette.muted);
                // The page is white, whatever the theme of its steps.
                let background = rect(0, 0, self.room().width, self.room().height).set("fill", colours.paper);
                let step = markup(rule)
                    + &markup(label)
                    + &translated(0.0, LABEL_HEIGHT, markup(background) + &panes);
                let (column, row) = ((index % self.columns) as f64, (index / self.columns) as f64);
                drawing += &translated(
                    tenths(pitch.width * column),
                    tenths(TITLE_HEIGHT + pitch.height * row),
                    step,
                );
                descriptions.push(description);
            }
            let drawing =
                format!("<g transform=\"translate({EDGE} {EDGE}) scale({})\">{drawing}</g>", self.scale);
            self.paper
                .described_page(&title, &format!("{} / {count}", page + 1), &descriptions.join(" "), drawing)
                .in_language_of(&words)
        })
    }
}

impl Lesson {
    /// Pages with 1 to 12 steps each, in black and white unless the look has a theme.
    ///
    /// They have as many of the usual panes as fit with text of 9 points. The look's own panes are all shown,
    /// in smaller text if need be.
    pub fn handout(
        &self,
        part: Part,
        paper: Paper,
        per_page: usize,
    ) -> Result<impl ExactSizeIterator<Item = Picture> + use<>> {
        let stops = part.stops(&self.run)?;
        self.check_length(PRINTED, stops.count())?;
        let lesson = self.for_handout(paper, per_page)?;
        let (texts, panes, palette) =
            (Arc::new(LessonText::new(&lesson).stepping(part.step)), lesson.panes(), lesson.palette());
        let (grid, _) = best_grid(&texts, &panes, paper, per_page)?;
        let (_, places) = Layout::best_within(&texts, &panes, grid.room()).within(grid.room());
        let panes = PlacedPanes::new(&texts, palette, places);
        let moments: Vec<_> = stops.moments().collect();
        let title = texts.title.clone();
        let step = move |moment| {
            [texts.progress(&moment), panes.draw(&panes.items(&moment)), texts.describe_moment(&moment)]
        };
        Ok(grid.pages(title, self.look.words.clone(), palette, moments.into_iter().map(step)))
    }

    /// With the theme and the panes that a handout has, where the look leaves them open.
    pub(crate) fn for_handout(&self, paper: Paper, per_page: usize) -> Result<Lesson> {
        let (texts, mut panes) = (LessonText::new(self), self.panes());
        // Without a board, the code is what a step shows.
        let second_picture = if self.run.has_board() { Region::Code } else { Region::Picture };
        for region in [Region::Output, Region::Below, Region::Side, second_picture, Region::Caption] {
            let has_others =
                panes.iter().any(|pane| ![region, Region::Caption].contains(&pane.kind().region));
            if self.look.panes.is_none() && has_others && best_grid(&texts, &panes, paper, per_page)?.1 < 1.0
            {
                panes.retain(|pane| pane.kind().region != region);
            }
        }
        self.run.with(Look {
            theme: self.look.theme.or(Some(Theme::Print)),
            panes: Some(panes),
            ..self.look.clone()
        })
    }

    /// As many steps as a page holds with text of 9 points, up to `most`.
    #[cfg(feature = "cli")]
    pub(crate) fn steps_per_page(&self, paper: Paper, most: usize) -> usize {
        let is_legible = |&per_page: &usize| {
            let lesson = self.for_handout(paper, per_page);
            let grid = lesson
                .and_then(|lesson| best_grid(&LessonText::new(&lesson), &lesson.panes(), paper, per_page));
            grid.is_ok_and(|(_, legibility)| legibility == 1.0)
        };
        (2..=most).rev().find(is_legible).unwrap_or(1)
    }
}

fn best_grid(texts: &LessonText, panes: &[Pane], paper: Paper, per_page: usize) -> Result<(Grid, f64)> {
    Grid::best(paper, per_page, |room| Layout::best_within(texts, panes, room).fit(room))
}
