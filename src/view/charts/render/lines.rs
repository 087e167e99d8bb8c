//! The lines of a plot. Several get a legend, and a lone short one gets its counts written on it.

use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::grid::{Grid, drawable, y_of};
use super::legend;
use super::line_style::LineStyle;
use super::style::{Area, Drawn, Point, font};
use crate::view::charts::plot::{Count, Plot, Series};

const MOST_MARKERS: usize = 70;
const MOST_COUNTS_WRITTEN: usize = 14;
const COUNT_SIZE: f64 = 16.0;
const COUNT_OFFSET: Point = (-3, -9);

/// A count that can be drawn, and where it lands.
#[derive(Clone, Copy)]
struct Dot<'a> {
    x: u32,
    count: &'a Count,
    point: Point,
}

pub fn draw(area: &Area, plot: &Plot, grid: &Grid) -> Drawn {
    let mut all_points = Vec::new();
    for (index, series) in plot.series.iter().enumerate() {
        let style = LineStyle::of(plot, index);
        let pieces = unbroken_pieces(plot, series, grid);
        let dots = pieces.concat();
        for piece in &pieces {
            let points: Vec<Point> = piece.iter().map(|dot| dot.point).collect();
            style.draw_line(area, &points)?;
            if dots.len() <= MOST_MARKERS || points.len() == 1 {
                points.iter().try_for_each(|&point| style.draw_marker(area, point))?;
            }
        }
        if plot.series.len() == 1 && dots.len() <= MOST_COUNTS_WRITTEN {
            write_counts(area, plot, &dots)?;
        }
        all_points.extend(dots.iter().map(|dot| dot.point));
    }
    if plot.series.len() > 1 {
        legend::draw(area, plot, grid, &all_points)?;
    }
    Ok(())
}

/// The dots of a series, split wherever a count cannot be drawn.
fn unbroken_pieces<'a>(plot: &Plot, series: &'a Series, grid: &Grid) -> Vec<Vec<Dot<'a>>> {
    let dot = |(&x, count)| {
        let value = drawable(plot, count)?;
        Some(Dot { x, count, point: grid.point(x.into(), y_of(plot, value)) })
    };
    let dots: Vec<Option<Dot>> = series.counts.iter().map(dot).collect();
    let pieces = dots.split(Option::is_none).filter(|piece| !piece.is_empty());
    pieces.map(|piece| piece.iter().flatten().copied().collect()).collect()
}

fn write_counts(area: &Area, plot: &Plot, dots: &[Dot]) -> Drawn {
    let style = font(COUNT_SIZE, plot.theme.palette().ink).pos(Pos::new(HPos::Right, VPos::Bottom));
    // At x = 0, a count would lie over the axis's own labels.
    for dot in dots.iter().filter(|dot| dot.x > 0) {
        let (x, y) = dot.point;
        area.draw_text(&dot.count.short_text(), &style, (x + COUNT_OFFSET.0, y + COUNT_OFFSET.1))?;
    }
    Ok(())
}
