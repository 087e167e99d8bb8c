//! The lines that a scene writes beside its picture. They keep their places as more are added.

use crate::view::drawing::rich_text::RichText;
use crate::view::drawing::shapes::rect;
use crate::view::drawing::template::markup;
use crate::view::drawing::text::tenths;
use crate::view::drawing::text_block::{TextBlock, largest_size};
use crate::view::drawing::theme::Palette;
use crate::view::layout::Extent;

const LARGEST_TEXT: f64 = 32.0;
/// A line is wrapped sooner than made smaller than this.
const SMALLEST_UNWRAPPED: f64 = 24.0;
/// Round each line, as a share of the font size.
const PADDING: f64 = 0.45;
/// Beside the newest line.
const BAR_WIDTH: f64 = 4.0;

fn blocks(lines: &[RichText], size: f64, width: f64) -> impl Iterator<Item = TextBlock<'_>> {
    lines.iter().map(move |line| TextBlock::new(line, size, width - 2.0 * PADDING * size))
}

pub fn height(lines: &[RichText], size: f64, width: f64) -> f64 {
    blocks(lines, size, width).map(|block| block.height() + 2.0 * PADDING * size).sum::<f64>().ceil()
}

/// That of the longest line, in the largest text.
pub fn natural_width(lines: &[RichText]) -> f64 {
    let width = |line: &RichText| line.0.iter().map(|letter| letter.width()).sum::<f64>();
    ((lines.iter().map(width).fold(0.0, f64::max) + 2.0 * PADDING) * LARGEST_TEXT).ceil() + 1.0
}

/// The first so many lines. If the last of those `is_new`, it is marked.
pub fn draw(lines: &[RichText], count: usize, is_new: bool, room: Extent, palette: Palette) -> String {
    let is_unwrapped = |size| height(lines, size, room.width) == height(lines, size, f64::INFINITY);
    let most = largest_size(LARGEST_TEXT, is_unwrapped).max(SMALLEST_UNWRAPPED.min(room.width / 20.0));
    let size = largest_size(most, |size| height(lines, size, room.width) <= room.height);
    let (padding, mut top) = (PADDING * size, (room.height - height(lines, size, room.width)) / 2.0);
    let mut drawing = String::new();
    for (number, block) in (1..=count).zip(blocks(lines, size, room.width)) {
        let height = block.height() + 2.0 * padding;
        if is_new && number == count {
            let band =
                |width: f64, colour: &str| rect(0, tenths(top), width, tenths(height)).set("fill", colour);
            drawing += &(markup(band(room.width, palette.panel)) + &markup(band(BAR_WIDTH, palette.accent)));
        }
        drawing += &markup(block.draw(padding, top + padding, palette.ink, palette));
        top += height;
    }
    drawing
}
