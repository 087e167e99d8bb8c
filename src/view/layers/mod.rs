//! What a pane is made of: shapes, and layers that say which items of them a moment shows.
//!
//! Frames, films and the page know layers and items, never panes. Each kind of layer is a way of
//! picking and placing, which `web/player/layers.js` repeats for the page.

mod digits;
mod distinct;
mod item;
mod picker;
mod piles;
mod rows;
mod timeline;
mod waiting;
mod windows;

pub use digits::{Digit, Digits};
pub use distinct::Distinct;
pub use item::{Item, Key, Shape, Shapes};
#[cfg(test)]
pub use picker::{Answers, Table};
pub use picker::{Numbering, Per, Picker, Spot, Tables};
pub use piles::{Piece, Piles, Point, Position};
pub use rows::Rows;
use serde::Serialize;
#[cfg(test)]
pub use timeline::TimelineData;
pub use timeline::{Log, Timeline};
pub use waiting::Waiting;
pub use windows::{ByState, Span, TimedItem, Window, Windows};

use super::layout::Extent;
use crate::run::Moment;

type ItemsOfMoment = dyn Fn(&Moment) -> Vec<Item> + Send + Sync;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "layer", rename_all = "lowercase")]
pub enum Layer {
    /// The same at every moment.
    Fixed(Vec<Item>),
    /// What belongs to the running statement.
    Running(#[cfg_attr(test, ts(as = "Table<Vec<Item>>"))] Picker<Vec<Item>>),
    /// Something for each call on the stack.
    Rows(Rows),
    /// Things that look different before, during and after a call.
    Windows(Windows),
    /// The disks, where the board has them.
    Piles(Piles),
    /// A marker with a place for each position of the board.
    Position(Position),
    /// The number of moves, in binary.
    Digits(Digits),
    /// A mark on each line where a call waits.
    Waiting(Waiting),
    /// A program's data, step by step.
    Timeline(#[cfg_attr(test, ts(as = "TimelineData"))] Timeline),
    /// A program's output.
    Log(Log),
    /// Only for frames and films: the page shows a caption as text of its own.
    #[serde(skip)]
    OfMoment(Box<ItemsOfMoment>),
}

impl Layer {
    fn items(&self, moment: &Moment) -> Vec<Item> {
        match self {
            Layer::Fixed(items) => items.clone(),
            Layer::Running(picker) => picker.at(Spot::running(moment)),
            Layer::Rows(rows) => rows.items(moment),
            Layer::Windows(windows) => windows.items(moment),
            Layer::Piles(piles) => piles.items(&moment.board(), moment.last_move()),
            Layer::Position(position) => vec![position.item(&moment.board())],
            Layer::Digits(digits) => digits.items(moment),
            Layer::Waiting(waiting) => waiting.items(moment),
            Layer::Timeline(timeline) => timeline.items(moment),
            Layer::Log(log) => log.items(moment),
            Layer::OfMoment(items) => items(moment),
        }
    }
}

/// A pane, measured for one box and ready for any moment.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PaneDrawing {
    pub extent: Extent,
    pub shapes: Shapes,
    /// From the back to the front.
    pub layers: Vec<Layer>,
}

impl PaneDrawing {
    pub fn items(&self, moment: &Moment) -> Vec<Item> {
        self.layers.iter().flat_map(|layer| layer.items(moment)).collect()
    }

    pub fn draw(&self, moment: &Moment) -> String {
        self.shapes.draw(&self.items(moment))
    }
}
