//! Names the lines, in the corner where that hides the least of them.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::grid::Grid;
use super::line_style::LineStyle;
use super::style::{Area, Drawn, Point, colour, font};
use crate::view::charts::plot::Plot;
use crate::view::drawing::template::printable;
use crate::view::drawing::text;

const NAME_SIZE: f64 = 18.0;
/// Between the legend and the grid's edges.
const INSET: Point = (16, 4);
const PITCH: i32 = 28;
const PADDING: i32 = 8;
const SAMPLE_LENGTH: i32 = 52;
const NAME_INDENT: i32 = 64;

/// `points` are those of all the lines.
pub fn draw(area: &Area, plot: &Plot, grid: &Grid, points: &[Point]) -> Drawn {
    let palette = plot.theme.palette();
    let names: Vec<String> =
        plot.series.iter().map(|line| printable(&plot.short_name(line)).into()).collect();
    let widest = names.iter().map(|name| row_width(name)).max().unwrap_or(0);
    let (left, top) = emptiest_corner(grid, (widest, PITCH * names.len() as i32), points);
    for (index, name) in names.iter().enumerate() {
        let row_top = top + PITCH * index as i32;
        let corners = [(left, row_top), (left + row_width(name), row_top + PITCH)];
        area.draw(&Rectangle::new(corners, colour(palette.paper).filled()))?;

        let (x, y) = (left + PADDING, row_top + PITCH / 2);
        let sample = LineStyle::of(plot, index);
        sample.draw_line(area, &[(x, y), (x + SAMPLE_LENGTH, y)])?;
        sample.draw_marker(area, (x + SAMPLE_LENGTH / 2, y))?;
        let style = font(NAME_SIZE, palette.ink).pos(Pos::new(HPos::Left, VPos::Center));
        area.draw_text(name, &style, (x + NAME_INDENT, y))?;
    }
    Ok(())
}

fn row_width(name: &str) -> i32 {
    NAME_INDENT + text::width(name, NAME_SIZE) as i32 + 2 * PADDING
}

/// Where the top left of a box of this size goes.
fn emptiest_corner(grid: &Grid, (width, height): Point, points: &[Point]) -> Point {
    let (left, top) = grid.point(0.0, grid.y_axis.end);
    let (right, bottom) = grid.point(grid.x_axis.end, grid.y_axis.start);
    let (left, top) = (left + INSET.0, top + INSET.1);
    let (right, bottom) = (right - INSET.0 - width, (bottom - INSET.1 - height).max(top));
    let points_hidden = |&(x, y): &Point| {
        let (across, down) = (x..=x + width, y..=y + height);
        points.iter().filter(|(x, y)| across.contains(x) && down.contains(y)).count()
    };
    let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
    corners.into_iter().min_by_key(points_hidden).expect("there are four")
}
