//! The caption pane: a bold headline, and the reason under it.

use std::sync::Arc;

use super::{PaneKind, Suitability};
use crate::bidi::in_direction_of;
use crate::view::drawing::shapes::{self, panel};
use crate::view::drawing::text::{self, SMALLEST_TEXT};
use crate::view::drawing::theme::Palette;
use crate::view::layers::{Item, Layer, PaneDrawing, Shape, Shapes};
use crate::view::layout::{Extent, Region};
use crate::view::lesson_text::LessonText;

pub const KIND: PaneKind = PaneKind {
    region: Region::Caption,
    suits: |_| Suitability::Usual,
    natural_extent: |_| Extent { width: USUAL_WIDTH, height: USUAL_HEIGHT },
    least_extent: |_| Extent { width: 200.0, height: 0.0 },
    shows_code: false,
    shows_the_future: false,
    measure,
};

const SIDE_PADDING: f64 = 16.0;
const END_PADDING: f64 = 4.0;
const USUAL_TEXT: f64 = 19.0;
const LARGEST_TEXT: f64 = 28.0;
/// Only for a caption that is longer than those that its pane was measured by.
const TINIEST_TEXT: f64 = 6.0;
const USUAL_WIDTH: f64 = 740.0;
const USUAL_HEIGHT: f64 = 76.0;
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
    let words = Layer::OfMoment(Box::new(move |moment| items(&texts, &texts.caption(moment), line, extent)));
    PaneDrawing { extent, shapes, layers: vec![Layer::Fixed(vec![background]), words] }
}

/// A wide pane has large text, unless it is above a program, which needs the room.
fn largest_size(texts: &LessonText, width: f64) -> f64 {
    let most = if texts.run.is_traced() { USUAL_TEXT } else { LARGEST_TEXT };
    (USUAL_TEXT * width / USUAL_WIDTH).clamp(USUAL_TEXT, most).floor()
}

fn height_at(caption: &str, size: f64, width: f64) -> f64 {
    (height(&lines(caption, size, width - 2.0 * SIDE_PADDING)) + 2.0 * END_PADDING).ceil()
}

/// The least and the natural height of a pane of this width.
pub fn heights(texts: &LessonText, width: f64) -> [f64; 2] {
    let tallest =
        |size| texts.longest_captions().iter().map(|own| height_at(own, size, width)).fold(0.0, f64::max);
    [tallest(SMALLEST_TEXT), tallest(largest_size(texts, width)).max(USUAL_HEIGHT)]
}

/// The largest size at which a caption fits.
pub fn fitting_size(texts: &LessonText, caption: &str, extent: Extent) -> f64 {
    let mut sizes = (TINIEST_TEXT as u8..=largest_size(texts, extent.width) as u8).rev().map(f64::from);
    sizes.find(|&size| height_at(caption, size, extent.width) <= extent.height).unwrap_or(TINIEST_TEXT)
}

/// The caption, as large as fits, in the middle of the pane.
fn items(texts: &LessonText, caption: &str, shape: Shape, extent: Extent) -> Vec<Item> {
    let lines = lines(caption, fitting_size(texts, caption, extent), extent.width - 2.0 * SIDE_PADDING);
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
