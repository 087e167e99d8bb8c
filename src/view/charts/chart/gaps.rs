//! Shows what a plot lacks: breaks in its lines, bands over its gaps, and the notes that say why.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{Area, Drawn, colour, font};
use crate::view::charts::plot::{Count, Plot, Series};
use crate::view::drawing::template::printable;
use crate::view::drawing::text;
use crate::view::drawing::theme::Palette;
use crate::view::layout::{Extent, MARGIN};

const NOTE_SIZE: f64 = 16.0;
const NOTE_PITCH: i32 = 23;
/// More lines of notes would leave the chart no room.
const MOST_NOTE_LINES: usize = 9;

/// The count, unless it is a gap or a zero on a log axis.
pub fn drawable(plot: &Plot, count: &Count) -> Option<u128> {
    count.known().filter(|&count| !plot.log || count > 0)
}

/// The points of a series, split wherever one cannot be drawn.
pub fn unbroken_pieces(plot: &Plot, series: &Series) -> Vec<Vec<(u32, u128)>> {
    let stretches =
        series.stretches(|one, next| drawable(plot, one).is_some() == drawable(plot, next).is_some());
    let points = |stretch: Vec<(u32, &Count)>| {
        stretch.into_iter().map(|(x, count)| Some((x, drawable(plot, count)?))).collect()
    };
    stretches.into_iter().filter_map(points).collect()
}

/// The first and the last x of each stretch in which some line has a gap.
pub fn gap_spans(plot: &Plot) -> Vec<[f64; 2]> {
    let has_gap =
        |x: &u32| plot.series.iter().any(|series| matches!(series.counts.get(x), Some(Count::Gap(_))));
    let xs = Vec::from_iter(plot.xs());
    let stretches = xs.chunk_by(|one, next| has_gap(one) == has_gap(next));
    stretches.filter(|xs| has_gap(&xs[0])).map(|xs| [xs[0], xs[xs.len() - 1]].map(f64::from)).collect()
}

/// A shaded band, named if it is wide enough.
pub fn draw_gap(area: &Area, [(left, top), (right, bottom)]: [(i32, i32); 2], palette: Palette) -> Drawn {
    let right = right.max(left + 2);
    area.draw(&Rectangle::new([(left, top), (right, bottom)], colour(palette.muted).mix(0.16).filled()))?;
    if f64::from(right - left) >= text::width("gap", NOTE_SIZE) {
        let style = font(NOTE_SIZE, palette.ink).pos(Pos::new(HPos::Center, VPos::Bottom));
        area.draw_text("gap", &style, (left.midpoint(right), top - 2))?;
    }
    Ok(())
}

/// Writes the notes at the foot of the picture, and returns the height that they take.
pub fn draw_notes(area: &Area, plot: &Plot, extent: Extent) -> Drawn<i32> {
    let wrapped = |note: &String| text::wrap(&printable(note), NOTE_SIZE, extent.width - 2.0 * MARGIN);
    let mut lines: Vec<String> = plot.notes().iter().flat_map(wrapped).collect();
    if lines.len() > MOST_NOTE_LINES {
        lines.truncate(MOST_NOTE_LINES - 1);
        lines.push("More notes do not fit; plot fewer lines to see them.".into());
    }
    let height = NOTE_PITCH * lines.len() as i32;
    let style = font(NOTE_SIZE, plot.theme.palette().ink);
    for (row, line) in (0..).zip(&lines) {
        let y = extent.height as i32 - 4 - height + NOTE_PITCH * row;
        area.draw_text(line, &style, (MARGIN as i32, y))?;
    }
    Ok(height)
}
