//! The caption pane: a bold headline, and the reason under it.

use std::sync::Arc;

use svg::node::Blob;

use super::{PaneKind, Suitability};
use crate::view::drawing::rich_text::RichText;
use crate::view::drawing::shapes::panel;
use crate::view::drawing::template::{Value, markup};
use crate::view::drawing::text::SMALLEST_TEXT;
use crate::view::drawing::text_block::TextBlock;
use crate::view::drawing::theme::Palette;
use crate::view::layers::{Layer, PaneDrawing, Shapes};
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
const USUAL_WIDTH: f64 = 740.0;
const USUAL_HEIGHT: f64 = 76.0;

fn measure(texts: &Arc<LessonText>, palette: Palette, extent: Extent) -> PaneDrawing {
    let mut shapes = Shapes::default();
    let background = shapes.add_finished(panel(extent, palette));
    let (block, texts) = (shapes.add(Blob::new("{block}")), texts.clone());
    let words = Layer::OfMoment(Box::new(move |moment| {
        let caption = texts.caption(moment);
        let drawing = draw(&caption, fitting_size(&texts, &caption, extent), extent, palette);
        vec![block.item().with("block", Value::Markup(drawing))]
    }));
    PaneDrawing { extent, shapes, layers: vec![Layer::Fixed(vec![background]), words] }
}

/// A wide pane has large text, unless it is above a program, which needs the room.
fn largest_size(texts: &LessonText, width: f64) -> f64 {
    let most = if texts.run.is_traced() { USUAL_TEXT } else { LARGEST_TEXT };
    (USUAL_TEXT * width / USUAL_WIDTH).clamp(USUAL_TEXT, most).floor()
}

/// That of a pane of this width, for a caption of this size.
pub fn height_at(caption: &RichText, size: f64, width: f64) -> f64 {
    (TextBlock::new(caption, size, width - 2.0 * SIDE_PADDING).height() + 2.0 * END_PADDING).ceil()
}

/// The least and the natural height of a pane of this width.
pub fn heights(texts: &LessonText, width: f64) -> [f64; 2] {
    let tallest =
        |size| texts.longest_captions().iter().map(|own| height_at(own, size, width)).fold(0.0, f64::max);
    [tallest(SMALLEST_TEXT), tallest(largest_size(texts, width)).max(USUAL_HEIGHT)]
}

/// The largest size at which a caption fits.
pub fn fitting_size(texts: &LessonText, caption: &RichText, extent: Extent) -> f64 {
    let room = Extent { width: extent.width - 2.0 * SIDE_PADDING, height: extent.height - 2.0 * END_PADDING };
    TextBlock::size_within(caption, room, largest_size(texts, extent.width))
}

/// In the middle of the pane.
pub fn draw(caption: &RichText, size: f64, extent: Extent, palette: Palette) -> String {
    let block = TextBlock::new(caption, size, extent.width - 2.0 * SIDE_PADDING);
    markup(block.draw(SIDE_PADDING, (extent.height - block.height()) / 2.0, palette.ink, palette))
}
