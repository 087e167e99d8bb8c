//! The lines of a plot. Several get a legend, and a lone short one gets its counts written on it.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::grid::{Grid, drawable, y_of};
use super::line_style::LineStyle;
use super::style::{Area, Drawn, Point, colour, font};
use crate::view::charts::plot::{Count, Plot, Series};
use crate::view::drawing::template::printable;
use crate::view::drawing::text;

const MOST_MARKERS: usize = 70;
const MOST_COUNTS_WRITTEN: usize = 14;
const COUNT_SIZE: f64 = 16.0;
const COUNT_OFFSET: Point = (-3, -9);

const LEGEND_SIZE: f64 = 18.0;
/// From the grid's top left corner to the start of the first sample.
const LEGEND_OFFSET: Point = (24, 18);
const LEGEND_PITCH: i32 = 28;
const LEGEND_PADDING: i32 = 8;
const SAMPLE_LENGTH: i32 = 52;
const NAME_INDENT: i32 = 64;

/// A count that can be drawn, and where it lands.
#[derive(Clone, Copy)]
struct Dot<'a> {
    x: u32,
    count: &'a Count,
    point: Point,
}

pub fn draw(area: &Area, plot: &Plot, grid: &Grid) -> Drawn {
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
        if plot.series.len() > 1 {
            draw_legend_row(area, plot, grid, index)?;
        } else if dots.len() <= MOST_COUNTS_WRITTEN {
            write_counts(area, plot, &dots)?;
        }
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

fn draw_legend_row(area: &Area, plot: &Plot, grid: &Grid, index: usize) -> Drawn {
    let palette = plot.theme.palette();
    let (left, top) = grid.point(0.0, grid.y_axis.end);
    let x = left + LEGEND_OFFSET.0;
    let y = top + LEGEND_OFFSET.1 + LEGEND_PITCH * index as i32;
    let name = printable(&plot.short_name(&plot.series[index])).into_owned();

    let width = NAME_INDENT + text::width(&name, LEGEND_SIZE) as i32;
    let top_left = (x - LEGEND_PADDING, y - LEGEND_PITCH / 2);
    let bottom_right = (x + width + LEGEND_PADDING, y + LEGEND_PITCH / 2);
    area.draw(&Rectangle::new([top_left, bottom_right], colour(palette.paper).filled()))?;

    let sample = LineStyle::of(plot, index);
    sample.draw_line(area, &[(x, y), (x + SAMPLE_LENGTH, y)])?;
    sample.draw_marker(area, (x + SAMPLE_LENGTH / 2, y))?;
    let style = font(LEGEND_SIZE, palette.ink).pos(Pos::new(HPos::Left, VPos::Center));
    area.draw_text(&name, &style, (x + NAME_INDENT, y))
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
