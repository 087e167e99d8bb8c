//! Draws a [`Plot`] with plotters: the heading and the notes here, and each other part in its file.

mod axis;
mod gaps;
mod grid;
mod legend;
mod line_style;
mod lines;
mod style;
mod time_scale;

use plotters::prelude::*;

use self::grid::Grid;
use self::style::{Area, Drawn, font};
use crate::view::Picture;
use crate::view::charts::plot::Plot;
use crate::view::drawing::picture::Sheet;
use crate::view::drawing::template::printable;
use crate::view::drawing::text;
use crate::view::layout::{Extent, MARGIN};
use crate::words::phrase;

/// A plot is laid out in at least this much room, and then scaled to its size.
const LEAST_EXTENT: Extent = Extent { width: 1120.0, height: 630.0 };

const TITLE_SIZE: f64 = 26.0;
const TITLE_TOP: i32 = 22;
const REMARK_SIZE: f64 = 19.0;
const REMARK_TOP: i32 = 60;

const NOTE_SIZE: f64 = 16.0;
const NOTE_PITCH: i32 = 23;
const SPACE_UNDER_NOTES: i32 = 4;
/// More lines of notes would leave the chart no room.
const MOST_NOTE_LINES: usize = 9;

impl Plot {
    /// Draws it.
    pub fn picture(&self) -> Picture {
        self.as_shown().picture_of_own_lines()
    }

    fn picture_of_own_lines(&self) -> Picture {
        let (width, height) = (f64::from(self.size.width()), f64::from(self.size.height()));
        let scale = (width / LEAST_EXTENT.width).min(height / LEAST_EXTENT.height);
        let extent = Extent { width: (width / scale).round(), height: (height / scale).round() };
        let mut drawing = String::new();
        draw(self, extent, &mut drawing).expect("drawing into a string cannot fail");

        let paper = self.theme.palette().paper;
        let title = self.say(&self.title);
        let description = format!("{} {}", self.say(&self.remark), self.notes().join(" "));
        Sheet { extent, scale, paper, title: &title, description: description.trim() }.around(drawing)
    }
}

fn draw(plot: &Plot, extent: Extent, svg: &mut String) -> Drawn {
    let area = SVGBackend::with_string(svg, (extent.width as u32, extent.height as u32)).into_drawing_area();
    draw_heading(&area, plot, extent)?;
    let notes_height = draw_notes(&area, plot, extent)?;
    let grid = Grid::draw(&area, plot, notes_height)?;
    if plot.shows_time {
        time_scale::draw(&area, plot, &grid)?;
    }
    gaps::draw(&area, plot, &grid)?;
    lines::draw(&area, plot, &grid)?;
    area.present()
}

fn draw_heading(area: &Area, plot: &Plot, extent: Extent) -> Drawn {
    let palette = plot.theme.palette();
    let room = extent.width - 2.0 * MARGIN;

    let title = plot.say(&plot.title);
    let plain = font(text::size_to_fit(&title, room / text::BOLD, TITLE_SIZE), palette.ink);
    let bold = TextStyle { font: plain.font.style(FontStyle::Bold), ..plain };
    area.draw_text(&printable(&title), &bold, (MARGIN as i32, TITLE_TOP))?;

    let remark = plot.say(&plot.remark);
    let style = font(text::size_to_fit(&remark, room, REMARK_SIZE), palette.muted);
    area.draw_text(&printable(&remark), &style, (MARGIN as i32, REMARK_TOP))
}

/// Writes the notes at the foot of the picture, and returns the height that they take.
fn draw_notes(area: &Area, plot: &Plot, extent: Extent) -> Drawn<i32> {
    let wrapped = |note: &String| text::wrap(&printable(note), NOTE_SIZE, extent.width - 2.0 * MARGIN);
    let mut lines: Vec<String> = plot.notes().iter().flat_map(wrapped).collect();
    if lines.len() > MOST_NOTE_LINES {
        lines.truncate(MOST_NOTE_LINES - 1);
        lines.push(printable(&plot.say(&phrase!("plot.note.more"))).into());
    }
    let height = NOTE_PITCH * lines.len() as i32;
    let top = extent.height as i32 - SPACE_UNDER_NOTES - height;
    let style = font(NOTE_SIZE, plot.theme.palette().ink);
    for (row, line) in (0..).zip(&lines) {
        area.draw_text(line, &style, (MARGIN as i32, top + NOTE_PITCH * row))?;
    }
    Ok(height)
}
