//! The code pane: the running function, with the running line marked.

use std::sync::Arc;

use svg::node::element::Rectangle;

use super::code_rows::RowStyle;
use super::code_scroll::{Block, Scroll, band_shape};
use super::{PaneKind, Suitability, source};
use crate::run::source::Source;
use crate::run::{Listing, Run};
use crate::view::drawing::shapes::panel;
use crate::view::drawing::text::{SMALLEST_TEXT, columns};
use crate::view::drawing::theme::Palette;
use crate::view::layers::{Layer, PaneDrawing, Per, Picker, Shapes};
use crate::view::layout::{Extent, Region};
use crate::view::lesson_text::LessonText;

pub const KIND: PaneKind = PaneKind {
    region: Region::Code,
    suits: |run| Suitability::usual_if(run.has_code(), "a solver's listing or a program's source"),
    natural_extent: |run| match &run.graph.program.source {
        Some(own) => source::natural_extent(run, own),
        None => with_margin(largest_listing(run)).extent_at(BACK_ROW_TEXT),
    },
    least_extent: |run| match run.has_listings() {
        true => largest_listing(run).extent_at(SMALLEST_TEXT).at_most(SCROLLED),
        false => SCROLLED,
    },
    shows_code: true,
    shows_the_future: false,
    measure,
};

/// For the lines' numbers, in columns.
const GUTTER: f64 = 3.1;
/// It can be read from the back of a classroom.
const BACK_ROW_TEXT: f64 = 24.0;
const LARGEST_TEXT: f64 = 28.0;
/// Larger code makes do with this, by wrapping and scrolling.
const SCROLLED: Extent = Extent { width: 420.0, height: 182.0 };

fn block_around<'a>(listings: impl Iterator<Item = &'a Listing> + Clone) -> Block {
    let widest = listings.clone().flat_map(|listing| &listing.lines).map(|line| columns(&line.text)).max();
    let longest = listings.map(|listing| listing.lines.len()).max();
    Block { columns: GUTTER + widest.unwrap_or(1) as f64, lines: longest.unwrap_or(1).max(1) as f64 }
}

/// Only the smallest text runs right up to the pane's edge.
fn with_margin(block: Block) -> Block {
    Block { columns: block.columns + 0.6, ..block }
}

/// In any language, so that the layout is the same for all.
fn largest_listing(run: &Run) -> Block {
    block_around(run.graph.functions.iter().flat_map(|function| function.listings.values()))
}

fn measure(texts: &Arc<LessonText>, palette: Palette, extent: Extent) -> PaneDrawing {
    if let Some(own) = &texts.run.graph.program.source {
        return source::measure(texts, own, palette, extent);
    }
    let mut shapes = Shapes::default();
    let background = shapes.add_finished(snug_panel(texts, palette, extent));
    let marker = band_shape(&mut shapes, extent, palette.marker, 1.0);
    let scroll = |function| {
        let size = fitting_size(texts, function, extent).max(SMALLEST_TEXT);
        scroll(&mut shapes, texts, function, RowStyle { size, gutter: GUTTER, palette }, extent)
    };
    let scrolls: Vec<Scroll> = (0..texts.run.graph.functions.len()).map(scroll).collect();

    let marked_listing = Picker::new(texts, Per::Line, move |texts, spot| {
        let function = texts.run.call(spot.call).function;
        let rows: Vec<usize> = spot
            .statement(&texts.run)
            .iter()
            .flat_map(|own| texts.listing(function).rows(&own.line))
            .collect();
        let running = rows.first().zip(rows.last()).map(|(first, last)| first + 1..=last + 1);
        scrolls[function].marked(marker, None, running.as_ref())
    });
    PaneDrawing {
        extent,
        shapes,
        layers: vec![Layer::Fixed(vec![background]), Layer::Running(marked_listing)],
    }
}

/// One function, with no line marked. Paper cannot scroll, so all of it is fitted in.
pub fn listing_alone(texts: &LessonText, function: usize, palette: Palette, extent: Extent) -> String {
    let mut shapes = Shapes::default();
    let background = shapes.add_finished(panel(extent, palette));
    let style = RowStyle { size: fitting_size(texts, function, extent), gutter: GUTTER, palette };
    let scroll = scroll(&mut shapes, texts, function, style, extent);
    shapes.draw([&background].into_iter().chain(&scroll.rows_in(&scroll.view(None, None))))
}

/// Round the tallest listing, in the middle of the pane.
fn snug_panel(texts: &LessonText, palette: Palette, extent: Extent) -> Rectangle {
    let height_of = |function| {
        let size = fitting_size(texts, function, extent).max(SMALLEST_TEXT);
        let needed = block_around([texts.listing(function)].into_iter()).extent_at(size);
        // Lines that are wrapped may fill the pane.
        if needed.width > extent.width { extent.height } else { needed.height + 2.0 * size }
    };
    let height =
        (0..texts.run.graph.functions.len()).map(height_of).fold(0.0, f64::max).min(extent.height).round();
    panel(Extent { height, ..extent }, palette).set("y", ((extent.height - height) / 2.0).round())
}

fn fitting_size(texts: &LessonText, function: usize, extent: Extent) -> f64 {
    with_margin(block_around([texts.listing(function)].into_iter())).size_within(extent).min(LARGEST_TEXT)
}

fn scroll(
    shapes: &mut Shapes,
    texts: &LessonText,
    function: usize,
    style: RowStyle,
    extent: Extent,
) -> Scroll {
    let lines: Vec<&str> = texts.listing(function).lines.iter().map(|line| line.text.as_str()).collect();
    Scroll::new(shapes, &Source::new(texts.look.code.name(), &lines.join("\n")), &texts.run, style, extent)
}
