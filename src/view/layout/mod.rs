//! The one layout: where any set of panes goes in any box. Frames, paper, pages and scenes all use it.
//!
//! A box's [`Outline`] chooses rows and columns. The panes then share the room by what each asks for.

mod arrangements;
mod sharing;

use serde::Serialize;

pub use arrangements::Outline;
pub use sharing::Cell;
use sharing::{Plan, Sharing};

use super::Pane;
use super::lesson_text::LessonText;
use crate::run::Run;

/// Beside a frame's panes, and from its top to its title's baseline.
pub const MARGIN: f64 = 32.0;
pub const TITLE_BASELINE: f64 = 42.0;
/// The usual width of the panes at the side.
pub const SIDE_WIDTH: f64 = 548.0;
const MOST_ZOOM: f64 = 2.5;
const ZOOM_STEPS: f64 = 20.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Extent {
    pub width: f64,
    pub height: f64,
}

impl Extent {
    pub fn at_most(self, other: Extent) -> Extent {
        Extent { width: self.width.min(other.width), height: self.height.min(other.height) }
    }

    /// The largest factor by which it can be scaled, and stay inside another.
    pub fn scale_within(self, other: Extent) -> f64 {
        (other.width / self.width).min(other.height / self.height)
    }
}

/// What a pane is for, which says where it goes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Region {
    /// What the calls act on.
    Picture,
    Caption,
    Code,
    /// Near the code.
    Side,
    Output,
    /// Across the bottom.
    Below,
}

/// A pane's corner in the box, its size in its own units, and how much those are enlarged.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Place {
    pub pane: Pane,
    pub x: f64,
    pub y: f64,
    pub extent: Extent,
    pub zoom: f64,
}

impl Place {
    /// A pane that has more than its natural room both ways is enlarged.
    fn new(pane: Pane, (x, y): (f64, f64), room: Extent, run: &Run) -> Place {
        let most = if pane == Pane::Caption { 1.0 } else { MOST_ZOOM };
        let zoom = (natural(pane, run).scale_within(room).clamp(1.0, most) * ZOOM_STEPS).floor() / ZOOM_STEPS;
        let extent = Extent { width: (room.width / zoom).floor(), height: (room.height / zoom).floor() };
        Place { pane, x: x.round(), y: y.round(), extent, zoom }
    }

    pub fn transform(&self) -> String {
        format!("translate({} {}) scale({})", self.x, self.y, self.zoom)
    }
}

pub fn natural(pane: Pane, run: &Run) -> Extent {
    (pane.kind().natural_extent)(run)
}

/// Panes in rows and columns, which have yet to be given a box.
pub struct Layout<'a> {
    plan: Plan,
    sharing: Sharing<'a>,
}

impl<'a> Layout<'a> {
    pub fn new(texts: &'a LessonText, panes: &'a [Pane], outline: Outline) -> Layout<'a> {
        let plan = Plan::Column(outline.plans(&texts.run, panes, panes).into());
        Layout { plan, sharing: Sharing { texts, shown: panes } }
    }

    /// For a page: what must be in view together, and the rest. Hidden panes have places too, but take no room.
    pub fn in_two_parts(
        texts: &'a LessonText,
        all: &[Pane],
        shown: &'a [Pane],
        outline: Outline,
    ) -> [Layout<'a>; 2] {
        outline.plans(&texts.run, all, shown).map(|plan| Layout { plan, sharing: Sharing { texts, shown } })
    }

    /// The outline in which the panes are largest in a box, among those in which they are legible if any are.
    pub fn best_within(texts: &'a LessonText, panes: &'a [Pane], room: Extent) -> Layout<'a> {
        let layouts = Outline::ALL.map(|outline| Layout::new(texts, panes, outline));
        let better =
            |one: Layout<'a>, other: Layout<'a>| if other.fit(room) > one.fit(room) { other } else { one };
        layouts.into_iter().reduce(better).expect("there are outlines")
    }

    /// How well it fits: by its least size, which is 1 if all is legible, and then by its natural size.
    pub fn fit(&self, room: Extent) -> (f64, f64) {
        let (across, down) = (self.sharing.widths(&self.plan), self.sharing.heights(&self.plan, room.width));
        let least = Extent { width: across.least, height: down.least }.scale_within(room);
        (least.min(1.0), Extent { width: across.natural, height: down.natural }.scale_within(room))
    }

    /// The least height in which the panes are legible, in any outline that fits a width.
    pub fn least_height_of_any(texts: &LessonText, panes: &[Pane], width: f64) -> f64 {
        let height = |outline: Outline| {
            let Layout { plan, sharing } = Layout::new(texts, panes, outline);
            let fits = outline == Outline::Narrow || sharing.widths(&plan).least <= width;
            fits.then(|| sharing.heights(&plan, width).least)
        };
        Outline::ALL.into_iter().filter_map(height).fold(f64::INFINITY, f64::min)
    }

    pub fn natural_height(&self, width: f64) -> f64 {
        self.sharing.heights(&self.plan, width).natural
    }

    /// Its rows and columns with their sizes, and the places of the panes that are shown.
    pub fn within(&self, room: Extent) -> (Cell, Vec<Place>) {
        let mut places = Vec::new();
        let cell = self.sharing.divide(&self.plan, (0.0, 0.0), room, &mut places);
        places.sort_by_key(|place| place.pane);
        (cell, places)
    }
}
