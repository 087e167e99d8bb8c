//! The code pane: the running function, with the running line marked.

use std::sync::Arc;

use svg::node::Text as Words;
use svg::node::element::{Group, TSpan, Text};

use super::{PaneKind, Suitability, source};
use crate::run::{Listing, Run};
use crate::view::drawing::shapes::{baseline, panel, rect, text};
use crate::view::drawing::template::markup;
use crate::view::drawing::text::{MONO, MONO_WIDTH, tenths};
use crate::view::drawing::theme::Palette;
use crate::view::layers::{Item, Layer, PaneDrawing, Per, Picker, Shapes};
use crate::view::layout::{Extent, Region, SIDE_WIDTH};
use crate::view::lesson_text::LessonText;

pub const KIND: PaneKind = PaneKind {
    region: Region::Side { least_height: None },
    suits: |run| Suitability::usual_if(run.has_code(), "a solver's listing or a program's source"),
    natural_extent,
    shows_code: true,
    shows_the_future: false,
    measure,
};

/// Left of the code, for the lines' numbers.
const GUTTER: f64 = 36.0;
const NUMBERS_END: f64 = 24.0;
const NUMBER_SIZE: f64 = 13.0;
const RIGHT_PADDING: f64 = 8.0;
const END_PADDING: f64 = 6.0;
const USUAL_ROW: f64 = 20.0;
const TALLEST_ROW: f64 = 28.0;
const LARGEST_TEXT: f64 = 18.0;
/// As a share of a row's height.
const TEXT_IN_ROW: f64 = 0.84;

/// The longest listing sets the height, so that the layout is the same in every language.
fn natural_extent(run: &Run) -> Extent {
    if let Some(own) = &run.graph.program.source {
        return source::natural_extent(run, own);
    }
    let listings = run.graph.functions.iter().flat_map(|function| function.listings.values());
    let rows = listings.map(|listing| listing.lines.len()).max().unwrap_or(1);
    Extent { width: SIDE_WIDTH, height: rows as f64 * USUAL_ROW + 2.0 * (END_PADDING + 1.0) }
}

fn measure(texts: &Arc<LessonText>, palette: Palette, extent: Extent) -> PaneDrawing {
    if let Some(own) = &texts.run.graph.program.source {
        return source::measure(texts, own, palette, extent);
    }
    let mut shapes = Shapes::default();
    let background = shapes.add_finished(panel(extent, palette));
    let marker = shapes.add(rect(0, "{y}", extent.width, "{height}").set("fill", palette.marker));
    let draw = |function| shapes.add_finished(draw_listing(texts, function, palette, extent));
    let listings: Vec<Item> = (0..texts.run.graph.functions.len()).map(draw).collect();

    let marked_listing = Picker::new(texts, Per::Line, move |texts, spot| {
        let function = texts.run.call(spot.call).function;
        let listing = texts.listing(function);
        let grid = Grid::new(listing, extent);
        let rows: Vec<usize> =
            spot.statement(&texts.run).iter().flat_map(|own| listing.rows(&own.line)).collect();
        let mark = rows.first().zip(rows.last()).map(|(&first, &last)| {
            marker.at(0.0, grid.top(first)).with("height", grid.top(last + 1) - grid.top(first))
        });
        mark.into_iter().chain([listings[function].clone()]).collect()
    });
    PaneDrawing {
        extent,
        shapes,
        layers: vec![Layer::Fixed(vec![background]), Layer::Running(marked_listing)],
    }
}

/// One function, with no line marked.
pub fn listing_alone(texts: &LessonText, function: usize, palette: Palette, extent: Extent) -> String {
    markup(panel(extent, palette)) + &markup(draw_listing(texts, function, palette, extent))
}

/// The rows and columns of a listing, as large as fit.
struct Grid {
    first_top: f64,
    row_height: f64,
    text_size: f64,
}

impl Grid {
    fn new(listing: &Listing, extent: Extent) -> Grid {
        let rows = listing.lines.len().max(1) as f64;
        let columns = listing.lines.iter().map(|line| line.text.chars().count()).max().unwrap_or(1) as f64;
        let row_height = tenths(((extent.height - 2.0 * END_PADDING) / rows).min(TALLEST_ROW));
        let widest_text = (extent.width - GUTTER - RIGHT_PADDING) / columns / MONO_WIDTH;
        let text_size = tenths(widest_text.min(row_height * TEXT_IN_ROW).min(LARGEST_TEXT));
        Grid { first_top: (extent.height - row_height * rows) / 2.0, row_height, text_size }
    }

    fn top(&self, row: usize) -> f64 {
        tenths(self.first_top + self.row_height * row as f64)
    }
}

fn draw_listing(texts: &LessonText, function: usize, palette: Palette, extent: Extent) -> Group {
    let names: Vec<&str> = texts.run.graph.functions.iter().map(|function| function.name.as_str()).collect();
    let listing = texts.listing(function);
    let grid = Grid::new(listing, extent);
    let mut code = Group::new().set("font-size", grid.text_size).set("fill", palette.ink);
    let mut numbers = Group::new().set("text-anchor", "end");
    for (row, line) in listing.lines.iter().enumerate() {
        let words = line.text.trim_start();
        let indent = (line.text.len() - words.len()) as f64;
        let x = tenths(GUTTER + indent * grid.text_size * MONO_WIDTH);
        let y = tenths(grid.top(row) + grid.row_height / 2.0 + baseline(grid.text_size));
        numbers = numbers.add(text(&(row + 1).to_string(), NUMBERS_END, y, NUMBER_SIZE, palette.muted));
        code = code.add(with_calls_marked(words, &names, palette).set("x", x).set("y", y));
    }
    Group::new().set("font-family", MONO).add(numbers).add(code)
}

/// The recursive functions' names stand out: that a function calls itself is the point.
fn with_calls_marked(line: &str, functions: &[&str], palette: Palette) -> Text {
    let ends_a_name = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let mut drawn = Text::new("");
    for piece in line.split_inclusive(ends_a_name) {
        let (word, rest) = piece.split_at(piece.trim_end_matches(ends_a_name).len());
        drawn = if functions.contains(&word) && !word.is_empty() {
            let name = TSpan::new(word).set("fill", palette.accent).set("font-weight", "bold");
            drawn.add(name).add(Words::new(rest))
        } else {
            drawn.add(Words::new(piece))
        };
    }
    drawn
}
