//! The axes of a plot with their labels, and where a count lands between them.

use std::ops::Range;

use plotters::prelude::*;

use super::axis::Axis;
use super::style::{Area, Drawn, Point, colour, font};
use crate::numbers::{scientific, short, short_decimal};
use crate::view::charts::plot::{Count, Plot};
use crate::view::drawing::template::printable;
use crate::view::drawing::text;
use crate::words::phrase;

const X_TICKS: f64 = 16.0;
const Y_TICKS: f64 = 10.0;
const X_HEADROOM: f64 = 0.03;
const Y_HEADROOM: f64 = 0.08;

const WRITTEN_IN_FULL: Range<f64> = 1e-3..1e7;

const TICK_SIZE: f64 = 17.0;
const NAME_SIZE: f64 = 19.0;

const HEADING_HEIGHT: i32 = 104;
const LEFT_MARGIN: i32 = 24;
const RIGHT_MARGIN: i32 = 48;
/// The right margin, where it holds lengths of time.
pub const TIME_SCALE_WIDTH: i32 = 200;
const BOTTOM_MARGIN: i32 = 12;
const X_LABELS_HEIGHT: i32 = 58;
const Y_NAME_WIDTH: u32 = 48;

pub struct Grid {
    pub x_axis: Axis,
    pub y_axis: Axis,
    coordinates: Cartesian2d<Axis, Axis>,
}

impl Grid {
    /// Draws the axes in the room between the heading and the notes.
    pub fn draw(area: &Area, plot: &Plot, notes_height: i32) -> Drawn<Grid> {
        let palette = plot.theme.palette();
        let last_x = plot.xs().last().map_or(1.0, |&x| x.into());
        let x_axis = Axis::up_to(last_x, X_TICKS, X_HEADROOM);
        let y_axis = y_axis(plot);
        let y_label = |&y: &f64| y_label(plot, &y_axis, y);
        let label_widths = y_axis.ticks.iter().map(|y| text::width(&y_label(y), TICK_SIZE));
        let y_name = plot.y_name.clone();
        let y_name = if plot.log { phrase!("plot.axis.log", name = y_name) } else { y_name };

        let mut chart = ChartBuilder::on(area)
            .margin_top(HEADING_HEIGHT)
            .margin_left(LEFT_MARGIN)
            .margin_right(if plot.shows_time { TIME_SCALE_WIDTH } else { RIGHT_MARGIN })
            .margin_bottom(BOTTOM_MARGIN + notes_height)
            .x_label_area_size(X_LABELS_HEIGHT)
            .y_label_area_size(label_widths.fold(0.0, f64::max) as u32 + Y_NAME_WIDTH)
            .build_cartesian_2d(x_axis.clone(), y_axis.clone())?;
        chart
            .configure_mesh()
            .disable_x_mesh()
            .bold_line_style(colour(palette.faint))
            .axis_style(colour(palette.line))
            .label_style(font(TICK_SIZE, palette.muted))
            .axis_desc_style(font(NAME_SIZE, palette.ink))
            .x_desc(printable(&plot.say(&plot.x_name)))
            .y_desc(printable(&plot.say(&y_name)))
            .x_label_formatter(&|x| short(*x as u128))
            .y_label_formatter(&y_label)
            .draw()?;
        Ok(Grid { x_axis, y_axis, coordinates: chart.as_coord_spec().clone() })
    }

    pub fn point(&self, x: f64, y: f64) -> Point {
        self.coordinates.translate(&(x, y))
    }
}

/// The count, unless it is a gap or a zero on a log axis.
pub fn drawable(plot: &Plot, count: &Count) -> Option<f64> {
    count.value().filter(|&value| !plot.log || value > 0.0)
}

pub fn y_of(plot: &Plot, value: f64) -> f64 {
    if plot.log { value.log10() } else { value }
}

fn y_axis(plot: &Plot) -> Axis {
    let counts = || plot.series.iter().flat_map(|series| series.counts.values());
    let ys = || counts().filter_map(|count| drawable(plot, count)).map(|value| y_of(plot, value));
    let (lowest, highest) = (ys().fold(0.0, f64::min), ys().fold(0.0, f64::max));
    let has_decimals = counts().any(|count| matches!(count, Count::Decimal(_)));
    if has_decimals && !plot.log && !plot.shows_time {
        Axis::with_fractions(highest, Y_TICKS, Y_HEADROOM)
    } else {
        Axis::between(lowest, highest, Y_TICKS, Y_HEADROOM)
    }
}

/// All the labels of an axis are written in one way: in full, or with powers of ten.
fn y_label(plot: &Plot, axis: &Axis, y: f64) -> String {
    let value_at = |y: f64| if plot.log { 10_f64.powf(y) } else { y };
    let fits_in_full = |&tick: &f64| value_at(tick) == 0.0 || WRITTEN_IN_FULL.contains(&value_at(tick));
    if axis.ticks.iter().all(fits_in_full) || value_at(y) == 0.0 {
        short_decimal(value_at(y))
    } else {
        scientific(value_at(y))
    }
}
