//! The caption pane: a bold headline, and the reason under it.

use std::sync::Arc;

use super::{PaneKind, Suitability};
use crate::bidi::in_direction_of;
use crate::view::drawing::shapes::{self, panel};
use crate::view::drawing::text;
use crate::view::drawing::theme::Palette;
use crate::view::layers::{Item, Layer, PaneDrawing, Shape, Shapes};
use crate::view::layout::{Extent, Region};
use crate::view::lesson_text::LessonText;

pub const KIND: PaneKind = PaneKind {
    region: Region::Caption,
    suits: |_| Suitability::Usual,
    natural_extent: |_| Extent { width: 740.0, height: 86.0 },
    shows_code: false,
    shows_the_future: false,
    measure,
};

const SIDE_PADDING: f64 = 16.0;
const END_PADDING: f64 = 4.0;
const SMALLEST_TEXT: u8 = 6;
const LARGEST_TEXT: u8 = 19;
const HEADLINE_EXTRA: f64 = 2.0;
/// As shares of the font size.
const LINE_HEIGHT: f64 = 1.25;
const ABOVE_BASELINE: f64 = 0.97;

struct Line {
    text: String,
    size: f64,
    weight: &'static str,
}

fn measure(texts: &Arc<LessonText>, palette: Palette, extent: Extent) -> PaneDrawing {
    let mut shapes = Shapes::default();
    let background = shapes.add_finished(panel(extent, palette));
    let line = shapes
        .add(shapes::text("{text}", "{x}", "{y}", "{size}", palette.ink).set("font-weight", "{weight}"));
    let texts = texts.clone();
    let words = Layer::OfMoment(Box::new(move |moment| items(&texts.caption(moment), line, extent)));
    PaneDrawing { extent, shapes, layers: vec![Layer::Fixed(vec![background]), words] }
}

/// The caption, as large as fits, in the middle of the pane.
fn items(caption: &str, shape: Shape, extent: Extent) -> Vec<Item> {
    let at_size = |size: u8| lines(caption, size.into(), extent.width - 2.0 * SIDE_PADDING);
    let fits = |lines: &Vec<Line>| height(lines) <= extent.height - 2.0 * END_PADDING;
    let mut largest_first = (SMALLEST_TEXT..=LARGEST_TEXT).rev().map(at_size);
    let lines = largest_first.find(fits).unwrap_or_else(|| at_size(SMALLEST_TEXT));

    let mut top = (extent.height - height(&lines)) / 2.0;
    let mut items = Vec::new();
    for Line { text, size, weight } in lines {
        let item = shape.at(SIDE_PADDING, top + size * ABOVE_BASELINE);
        items.push(item.with("text", text).with("size", size).with("weight", weight));
        top += size * LINE_HEIGHT;
    }
    items
}

fn height(lines: &[Line]) -> f64 {
    lines.iter().map(|line| line.size * LINE_HEIGHT).sum()
}

fn lines(caption: &str, size: f64, room: f64) -> Vec<Line> {
    let paragraph = |(index, words)| {
        let (size, room, weight) = match index {
            0 => (size + HEADLINE_EXTRA, room / text::BOLD, "bold"),
            _ => (size, room, "normal"),
        };
        let line = move |text| Line { text: in_direction_of(words, text), size, weight };
        text::wrap(words, size, room).into_iter().map(line)
    };
    caption.lines().enumerate().flat_map(paragraph).collect()
}
