//! An explanation as still pictures: each cue as it ends, with its words under it.

use super::scene_drawing::SceneDrawing;
use super::{Explanation, PlannedCue};
use crate::Result;
use crate::view::drawing::shapes::{panel, translated};
use crate::view::drawing::template::markup;
use crate::view::drawing::text::SMALLEST_TEXT;
use crate::view::drawing::text_block::largest_size;
use crate::view::drawing::theme::Palette;
use crate::view::frame::Frame;
use crate::view::layout::Extent;
use crate::view::panes::caption;
use crate::view::paper::Grid;
use crate::view::{Paper, Picture, Theme};

const GAP: f64 = 10.0;
/// The words' usual size, as a share of the width, within bounds.
const SIZE_BY_WIDTH: f64 = 1.0 / 42.0;
const USUAL_SIZES: std::ops::RangeInclusive<f64> = 18.0..=28.0;
/// As a share of the height. Words that need more get smaller.
const TALLEST_WORDS: f64 = 0.175;
const PADDING: f64 = 8.0;

/// A box, shared between the scenes and the strip for the words. It is the same for every cue.
#[derive(Clone, Copy)]
pub(crate) struct Rooms {
    pub scene: Extent,
    pub words: Extent,
    largest_words: f64,
}

impl Rooms {
    pub fn words_size(self, cue: &PlannedCue) -> f64 {
        largest_size(self.largest_words, |size| {
            caption::height_at(&cue.text, size, self.words.width) <= self.words.height
        })
    }

    /// A question stands out.
    pub fn draw_words(self, cue: &PlannedCue, palette: Palette) -> String {
        let strip = panel(self.words, palette)
            .set("fill", if cue.is_question { palette.marker } else { palette.panel });
        let words = caption::draw(&cue.text, self.words_size(cue), self.words, palette);
        translated(0.0, self.scene.height + GAP, markup(strip) + &words)
    }
}

impl Explanation {
    pub(crate) fn rooms(&self, room: Extent) -> Rooms {
        let height_at = |size| {
            self.cues.iter().map(|cue| caption::height_at(&cue.text, size, room.width)).fold(0.0, f64::max)
        };
        let usual = (room.width * SIZE_BY_WIDTH).clamp(*USUAL_SIZES.start(), *USUAL_SIZES.end());
        let tallest = (room.height * TALLEST_WORDS).floor();
        let words_size = largest_size(usual, |size| height_at(size) <= tallest).max(SMALLEST_TEXT);
        let height = (height_at(words_size) + 2.0 * PADDING).min(tallest).max(height_at(words_size));
        Rooms {
            scene: Extent { height: room.height - height - GAP, ..room },
            words: Extent { height, ..room },
            largest_words: usual,
        }
    }

    pub(crate) fn drawings(&self, room: Extent, palette: Palette) -> Vec<SceneDrawing> {
        self.scenes.iter().map(|scene| SceneDrawing::new(scene, room, palette)).collect()
    }

    pub(crate) fn frame(&self) -> Frame {
        Frame::new(self.lesson.look.size, self.lesson.palette())
    }

    /// The heading, a drawing of the scene, and the words.
    pub(crate) fn draw_frame(&self, frame: &Frame, rooms: Rooms, cue: &PlannedCue, scene: String) -> String {
        let (title, progress) = self.heading(cue);
        let heading = frame.heading(title, &progress, &self.progress(self.chapters.len() - 1));
        heading + &Frame::in_room(scene + &rooms.draw_words(cue, frame.palette))
    }

    /// A slide for each cue.
    pub fn slides(&self) -> impl ExactSizeIterator<Item = Picture> + use<'_> {
        let frame = self.frame();
        let rooms = self.rooms(frame.room());
        let drawings = self.drawings(rooms.scene, frame.palette);
        self.cues.iter().map(move |cue| {
            let drawing =
                self.draw_frame(&frame, rooms, cue, drawings[cue.scene].still(&self.scenes[cue.scene], cue));
            frame
                .picture(self.heading(cue).0, &self.describe(cue), drawing)
                .in_language_of(&self.lesson.look.words)
        })
    }

    /// Pages with 1 to 12 cues each, in black and white unless the look has a theme.
    ///
    /// It is an error if so many cannot all have text of 9 points.
    pub fn handout(
        &self,
        paper: Paper,
        per_page: usize,
    ) -> Result<impl ExactSizeIterator<Item = Picture> + use<'_>> {
        let (grid, legibility) = self.best_grid(paper, per_page)?;
        crate::error::require!(
            legibility == 1.0 || per_page == 1,
            "these scenes are too small to read with {per_page} on a page; {} fit",
            self.cues_per_page(paper, per_page)
        );
        let (look, rooms) = (&self.lesson.look, self.rooms(grid.room()));
        let palette = look.theme.unwrap_or(Theme::Print).palette();
        let drawings = self.drawings(rooms.scene, palette);
        let step = move |(index, cue): (usize, &PlannedCue)| {
            let drawing =
                drawings[cue.scene].still(&self.scenes[cue.scene], cue) + &rooms.draw_words(cue, palette);
            [format!("{}. {}", index + 1, self.heading(cue).0), drawing, self.describe(cue)]
        };
        Ok(grid.pages(
            self.title().into(),
            look.words.clone(),
            palette,
            self.cues.iter().enumerate().map(step),
        ))
    }

    /// As many as are legible, up to `most`.
    pub(crate) fn cues_per_page(&self, paper: Paper, most: usize) -> usize {
        let is_legible =
            |&count: &usize| self.best_grid(paper, count).is_ok_and(|(_, legibility)| legibility == 1.0);
        (2..=most).rev().find(is_legible).unwrap_or(1)
    }

    fn best_grid(&self, paper: Paper, per_page: usize) -> Result<(Grid, f64)> {
        Grid::best(paper, per_page, |room| {
            let scene_room = self.rooms(room).scene;
            let lacking =
                self.scenes.iter().map(|scene| scene.height_lacking(scene_room)).fold(0.0, f64::max);
            (room.height / (room.height + lacking), room.width)
        })
    }
}
