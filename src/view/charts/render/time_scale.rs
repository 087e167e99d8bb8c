//! A second scale, on the right: how long so many moves would take.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::grid::{Grid, TIME_SCALE_WIDTH, y_of};
use super::style::{Area, Drawn, colour, font};
use crate::view::charts::duration::{DAY, HOUR, MINUTE, YEAR, duration};
use crate::view::charts::plot::Plot;
use crate::view::drawing::template::printable;
use crate::view::drawing::text;
use crate::words::{Phrase, phrase};

/// Lengths of time that people can picture, in seconds.
const LANDMARKS: [(u128, &str); 7] = [
    (MINUTE, "landmark.minute"),
    (HOUR, "landmark.hour"),
    (DAY, "landmark.day"),
    (YEAR, "landmark.year"),
    (100 * YEAR, "landmark.century"),
    (1_000_000 * YEAR, "landmark.million-years"),
    (13_800_000_000 * YEAR, "landmark.universe"),
];

const HEADING_SIZE: f64 = 15.0;
const HEADING_RISE: i32 = 22;
const LABEL_SIZE: f64 = 16.0;
const LABEL_INDENT: i32 = 12;
const LABEL_WIDTH: f64 = (TIME_SCALE_WIDTH - LABEL_INDENT) as f64;
const TICK_LENGTH: i32 = 7;

struct Mark {
    y: f64,
    label: Phrase,
}

pub fn draw(area: &Area, plot: &Plot, grid: &Grid) -> Drawn {
    let marks = marks(plot, grid);
    if marks.is_empty() {
        return Ok(());
    }
    let palette = plot.theme.palette();
    let (right, top) = grid.point(grid.x_axis.end, grid.y_axis.end);
    let heading = plot.say(&phrase!("plot.axis.time"));
    let style = font(text::size_to_fit(&heading, LABEL_WIDTH, HEADING_SIZE), palette.ink);
    area.draw_text(&printable(&heading), &style, (right + LABEL_INDENT, top - HEADING_RISE))?;
    for mark in marks {
        let (_, y) = grid.point(grid.x_axis.end, mark.y);
        area.draw(&PathElement::new([(right, y), (right + TICK_LENGTH, y)], colour(palette.line)))?;
        let label = plot.say(&mark.label);
        let size = text::size_to_fit(&label, LABEL_WIDTH, LABEL_SIZE);
        let style = font(size, palette.muted).pos(Pos::new(HPos::Left, VPos::Center));
        area.draw_text(&printable(&label), &style, (right + LABEL_INDENT, y))?;
    }
    Ok(())
}

/// On a log axis, the landmarks that fit. Otherwise the time at each tick.
fn marks(plot: &Plot, grid: &Grid) -> Vec<Mark> {
    if plot.log {
        let all = LANDMARKS.map(|(seconds, key)| Mark { y: y_of(plot, seconds as f64), label: phrase!(key) });
        all.into_iter().filter(|mark| mark.y < grid.y_axis.end).collect()
    } else {
        let above_zero = &grid.y_axis.ticks[1..];
        above_zero.iter().map(|&y| Mark { y, label: duration(y as u128) }).collect()
    }
}
