//! Code as rows in a pane, and which of them are in view. Solvers' listings and users' source share it.

use std::ops::{Range, RangeInclusive};

use super::code_rows::{ROW_HEIGHT, RowStyle, wrapped};
use crate::run::Run;
use crate::run::source::Source;
use crate::view::drawing::shapes::{placed, rect};
use crate::view::drawing::text::{MONO_WIDTH, tenths};
use crate::view::layers::{Item, Shape, Shapes};
use crate::view::layout::Extent;

/// Above and below the rows.
const PADDING: f64 = 6.0;
const RIGHT_PADDING: f64 = 2.0;

/// Some lines by their numbers, from 1.
pub type Lines = RangeInclusive<usize>;

/// The room that a function takes, in letters. Its columns include the gutter.
#[derive(Clone, Copy)]
pub struct Block {
    pub columns: f64,
    pub lines: f64,
}

impl Block {
    pub fn extent_at(self, size: f64) -> Extent {
        Extent {
            width: (self.columns * MONO_WIDTH * size + RIGHT_PADDING).ceil(),
            height: (self.lines * ROW_HEIGHT * size + 2.0 * PADDING).ceil(),
        }
    }

    /// The largest size of text at which all of it fits.
    pub fn size_within(self, extent: Extent) -> f64 {
        let by_width = (extent.width - RIGHT_PADDING) / self.columns / MONO_WIDTH;
        let by_height = (extent.height - 2.0 * PADDING) / self.lines / ROW_HEIGHT;
        (by_width.min(by_height) * 10.0).floor() / 10.0
    }
}

pub struct Scroll {
    /// Each row's shape.
    rows: Vec<Shape>,
    /// The first row of line 1, 2, 3..., and then the number of rows.
    first_rows: Vec<usize>,
    rows_in_view: usize,
    row_height: f64,
    first_top: f64,
}

/// A band across the pane. [`Scroll::band`] places it.
pub fn band_shape(shapes: &mut Shapes, extent: Extent, colour: &str, opacity: f64) -> Shape {
    shapes.add(
        placed().add(rect(0, 0, extent.width, "{height}").set("fill", colour).set("fill-opacity", opacity)),
    )
}

impl Scroll {
    pub fn new(shapes: &mut Shapes, source: &Source, run: &Run, style: RowStyle, extent: Extent) -> Scroll {
        let most_columns =
            ((extent.width - RIGHT_PADDING) / style.size / MONO_WIDTH - style.gutter + 0.01) as usize;
        let (mut rows, mut first_rows) = (Vec::new(), vec![0]);
        for (index, tokens) in source.lines().iter().enumerate() {
            for (row, pieces) in wrapped(tokens, most_columns).iter().enumerate() {
                rows.push(shapes.add_movable(style.draw((row == 0).then_some(index + 1), pieces, run)));
            }
            first_rows.push(rows.len());
        }
        let row_height = style.size * ROW_HEIGHT;
        let rows_in_view =
            (((extent.height - 2.0 * PADDING + 1.0) / row_height) as usize).clamp(1, rows.len());
        let first_top = (extent.height - row_height * rows_in_view as f64) / 2.0;
        Scroll { rows, first_rows, rows_in_view, row_height, first_top }
    }

    fn rows_of(&self, lines: &Lines) -> Option<Range<usize>> {
        Some(*self.first_rows.get(lines.start().checked_sub(1)?)?..*self.first_rows.get(*lines.end())?)
    }

    /// The rows from a function's first line. In a longer one, they move on by half a pane at a time.
    pub fn view(&self, function: Option<&Lines>, running: Option<&Lines>) -> Range<usize> {
        let function = function.and_then(|lines| self.rows_of(lines)).unwrap_or(0..self.rows.len());
        let first = function.start;
        let running = running.and_then(|lines| self.rows_of(lines)).unwrap_or(first..first);
        let stride = self.rows_in_view.div_ceil(2);
        let start = first + running.end.saturating_sub(first + self.rows_in_view).next_multiple_of(stride);
        let start = start.min(function.end.max(running.end).saturating_sub(self.rows_in_view).max(first));
        let start = start.min(running.start).min(self.rows.len() - self.rows_in_view);
        start..start + self.rows_in_view
    }

    fn top(&self, row: usize, view: &Range<usize>) -> f64 {
        tenths(self.first_top + self.row_height * (row - view.start) as f64)
    }

    /// A shape as tall as some lines, if they are in view.
    pub fn band(&self, shape: Shape, lines: &Lines, view: &Range<usize>) -> Option<Item> {
        let rows = self.rows_of(lines).filter(|rows| view.contains(&rows.start))?;
        let height = self.row_height * (rows.end.min(view.end) - rows.start) as f64;
        Some(shape.at(0.0, self.top(rows.start, view)).with("height", height))
    }

    /// The rows in view, over a marker behind the running lines.
    pub fn marked(&self, marker: Shape, function: Option<&Lines>, running: Option<&Lines>) -> Vec<Item> {
        let view = self.view(function, running);
        let mark = running.and_then(|lines| self.band(marker, lines, &view));
        mark.into_iter().chain(self.rows_in(&view)).collect()
    }

    pub fn rows_in(&self, view: &Range<usize>) -> Vec<Item> {
        view.clone().map(|row| self.rows[row].at(0.0, self.top(row, view))).collect()
    }
}
