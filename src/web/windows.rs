//! The shapes of window that a page carries a layout for. `shared/window.js` picks one.

use serde::Serialize;

use crate::view::layout::{Extent, Outline};

/// Around the panes, in units: the margins beside them, and the header and the controls.
const WIDE_BORDER: Extent = Extent { width: 64.0, height: 100.0 };
const SMALL_BORDER: Extent = Extent { width: 20.0, height: 110.0 };
/// A narrow page is taller than this. The rest is scrolled to.
const NARROW_WINDOW: Extent = Extent { width: 400.0, height: 600.0 };
/// What a phone on its side has room for, between the header and the controls.
const COMPACT_FIRST_HEIGHT: f64 = 300.0;
/// There, the controls take two rows.
const NARROW_BORDER_HEIGHT: f64 = 140.0;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct WindowShape {
    /// The window that it is designed for, in units.
    extent: Extent,
    /// Whether it also serves a lower window, by scrolling.
    may_scroll: bool,
    margin: f64,
}

impl WindowShape {
    /// Those of an explanation, each with the room for its scene and its words.
    pub fn for_scenes() -> [(WindowShape, Extent); 4] {
        let on_its_side = Extent { height: COMPACT_FIRST_HEIGHT, ..Outline::Compact.usual_room() };
        let low = Extent {
            height: on_its_side.height + SMALL_BORDER.height,
            ..WindowShape::of(Outline::Compact).extent
        };
        let upright =
            Extent { height: NARROW_WINDOW.height - NARROW_BORDER_HEIGHT, ..Outline::Narrow.usual_room() };
        let whole =
            |outline| (WindowShape { may_scroll: false, ..WindowShape::of(outline) }, outline.usual_room());
        [
            whole(Outline::Wide),
            whole(Outline::Compact),
            (WindowShape { extent: low, ..WindowShape::of(Outline::Compact) }, on_its_side),
            (WindowShape::of(Outline::Narrow), upright),
        ]
    }

    pub fn of(outline: Outline) -> WindowShape {
        let room = outline.usual_room();
        let with =
            |border: Extent| Extent { width: room.width + border.width, height: room.height + border.height };
        let (extent, may_scroll) = match outline {
            Outline::Wide => (with(WIDE_BORDER), false),
            Outline::Tall => (with(SMALL_BORDER), false),
            Outline::Compact => (with(SMALL_BORDER), true),
            Outline::Narrow => (NARROW_WINDOW, true),
        };
        WindowShape { extent, may_scroll, margin: (extent.width - room.width) / 2.0 }
    }
}

/// The height of what is above the controls, unless that is left to the panes.
pub fn height_above_controls(outline: Outline) -> Option<f64> {
    match outline {
        Outline::Wide | Outline::Tall => Some(outline.usual_room().height),
        Outline::Compact => Some(COMPACT_FIRST_HEIGHT),
        Outline::Narrow => None,
    }
}
