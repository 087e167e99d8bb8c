//! A scene in a box: its panes or its plot, with its written lines beside or under them.

use super::{PlannedCue, PlannedScene, bars, written};
use crate::puzzle::Peg;
use crate::run::Moment;
use crate::view::Pane;
use crate::view::drawing::shapes::translated;
use crate::view::drawing::theme::Palette;
use crate::view::layers::Item;
use crate::view::layout::{Extent, Layout};
use crate::view::panes::board;
use crate::view::placed_panes::PlacedPanes;

const GAP: f64 = 24.0;
/// In a box that is so many times wider than tall, written lines go beside the picture, and take up to this share.
const WIDE: f64 = 1.5;
const WRITTEN_SHARE: f64 = 0.44;
/// Elsewhere they go under it, in text of this size.
const WRITTEN_BELOW: f64 = 18.0;
const LOWEST_PLOT: f64 = 180.0;

pub struct SceneDrawing {
    pub extent: Extent,
    pub panes: PlacedPanes,
    palette: Palette,
    picture_room: Extent,
    written_corner: (f64, f64),
    written_room: Extent,
}

impl PlannedScene {
    /// The room of its picture, and the corner and the room of its written lines.
    fn rooms(&self, room: Extent, is_wide: bool) -> (Extent, (f64, f64), Extent) {
        if self.written.is_empty() || (self.panes.is_empty() && self.counts.is_empty()) {
            (room, (0.0, 0.0), room)
        } else if is_wide {
            let width = (room.width * WRITTEN_SHARE).round().min(written::natural_width(&self.written));
            (
                Extent { width: room.width - width - GAP, ..room },
                (room.width - width, 0.0),
                Extent { width, ..room },
            )
        } else {
            let height =
                written::height(&self.written, WRITTEN_BELOW, room.width).min((room.height / 2.0).round());
            (
                Extent { height: room.height - height, ..room },
                (0.0, room.height - height),
                Extent { height, ..room },
            )
        }
    }

    /// How much taller a box must be for the picture to be legible in it. It is at most 0 if it is.
    pub fn height_lacking(&self, room: Extent) -> f64 {
        let (picture, ..) = self.rooms(room, is_wide(room));
        let least = match self.counts.is_empty() {
            true => Layout::least_height_of_any(&self.texts, &self.panes, picture.width),
            false => LOWEST_PLOT,
        };
        (least - picture.height).ceil()
    }
}

fn is_wide(room: Extent) -> bool {
    room.width > WIDE * room.height
}

impl SceneDrawing {
    pub fn new(scene: &PlannedScene, room: Extent, palette: Palette) -> SceneDrawing {
        SceneDrawing::taller_by(0.0, scene, room, palette)
    }

    /// For a page, which can scroll.
    pub fn legible(scene: &PlannedScene, room: Extent, palette: Palette) -> SceneDrawing {
        SceneDrawing::taller_by(scene.height_lacking(room).max(0.0), scene, room, palette)
    }

    fn taller_by(height: f64, scene: &PlannedScene, room: Extent, palette: Palette) -> SceneDrawing {
        let extent = Extent { height: room.height + height, ..room };
        let (picture_room, written_corner, written_room) = scene.rooms(extent, is_wide(room));
        let (_, places) = Layout::best_within(&scene.texts, &scene.panes, picture_room).within(picture_room);
        let panes = PlacedPanes::new(&scene.texts, palette, places);
        SceneDrawing { extent, panes, palette, picture_room, written_corner, written_room }
    }

    /// What is no pane: the plot, and the lines that are written by a cue's end.
    pub fn beside_panes(&self, scene: &PlannedScene, cue: &PlannedCue) -> String {
        let plot = (!scene.counts.is_empty())
            .then(|| bars::draw(&scene.texts, &scene.counts, self.picture_room, self.palette));
        let lines =
            written::draw(&scene.written, cue.lines_written, cue.writes, self.written_room, self.palette);
        plot.unwrap_or_default() + &translated(self.written_corner.0, self.written_corner.1, lines)
    }

    /// The items of each pane with a refused move marked: as they are, and as they would be after it.
    pub fn with_refusal(
        &self,
        scene: &PlannedScene,
        moment: &Moment,
        pegs: (Peg, Peg),
    ) -> [Vec<Vec<Item>>; 2] {
        let (mut before, mut after) = (self.panes.items(moment), self.panes.items(moment));
        if let Some(index) = self.panes.0.iter().position(|(place, _)| place.pane == Pane::Board) {
            let extent = self.panes.0[index].0.extent;
            [before[index], after[index]] =
                board::with_refusal(&scene.texts, self.palette, extent, moment, pegs);
        }
        [before, after]
    }

    /// All of it, as a cue leaves it.
    pub fn still(&self, scene: &PlannedScene, cue: &PlannedCue) -> String {
        let items = match cue.refused.map(|pegs| self.with_refusal(scene, cue.end(), pegs)) {
            Some([as_they_are, _]) => as_they_are,
            None => self.panes.items(cue.end()),
        };
        self.panes.draw(&items) + &self.beside_panes(scene, cue)
    }
}
