//! Shaded bands where some line has no count.

use std::ops::RangeInclusive;

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::grid::Grid;
use super::style::{Area, Drawn, colour, font};
use crate::view::charts::plot::{Count, Plot};
use crate::view::drawing::template::printable;
use crate::view::drawing::text;
use crate::words::phrase;

/// How far a band reaches past its first and last x, in the axis's units.
const OVERHANG: f64 = 0.4;
const THINNEST: i32 = 2;
const OPACITY: f64 = 0.16;
const LABEL_SIZE: f64 = 16.0;
const LABEL_RISE: i32 = 2;

/// A band is labelled if it is wide enough.
pub fn draw(area: &Area, plot: &Plot, grid: &Grid) -> Drawn {
    let palette = plot.theme.palette();
    let label = plot.say(&phrase!("plot.gap"));
    let label_style = font(LABEL_SIZE, palette.ink).pos(Pos::new(HPos::Center, VPos::Bottom));
    for span in spans(plot) {
        let start = (f64::from(*span.start()) - OVERHANG).max(0.0);
        let end = (f64::from(*span.end()) + OVERHANG).min(grid.x_axis.end);
        let (left, top) = grid.point(start, grid.y_axis.end);
        let (right, bottom) = grid.point(end, grid.y_axis.start);
        let right = right.max(left + THINNEST);
        let shade = colour(palette.muted).mix(OPACITY).filled();
        area.draw(&Rectangle::new([(left, top), (right, bottom)], shade))?;
        if f64::from(right - left) >= text::width(&label, LABEL_SIZE) {
            area.draw_text(&printable(&label), &label_style, (left.midpoint(right), top - LABEL_RISE))?;
        }
    }
    Ok(())
}

/// Each stretch of xs in which some line has a gap.
fn spans(plot: &Plot) -> Vec<RangeInclusive<u32>> {
    let has_gap =
        |x: &u32| plot.series.iter().any(|series| matches!(series.counts.get(x), Some(Count::Gap(_))));
    let xs = Vec::from_iter(plot.xs());
    let stretches = xs.split(|x| !has_gap(x));
    stretches.filter_map(|xs| Some(*xs.first()?..=*xs.last()?)).collect()
}
