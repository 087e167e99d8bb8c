//! Paragraphs in a box: wrapped, measured and drawn.

use svg::node::Text as Words;
use svg::node::element::{Group, TSpan};

use super::rich_text::{Letter, RichText, Style, pieces, text_of};
use super::shapes::text;
use super::template::printable;
use super::text::{MONO, tenths, wrap_by};
use super::theme::Palette;
use crate::bidi::direction_marks;
use crate::view::layout::Extent;

/// Only for text that is longer than any that its box was measured by.
const TINIEST_TEXT: u8 = 6;
const HEADLINE_EXTRA: f64 = 2.0;
/// As shares of the font size.
const LINE_HEIGHT: f64 = 1.25;
const ABOVE_BASELINE: f64 = 0.97;

pub struct TextBlock<'a> {
    lines: Vec<Line<'a>>,
}

struct Line<'a> {
    letters: &'a [Letter],
    paragraph: &'a [Letter],
    size: f64,
}

/// The largest size, up to `most`, for which `fits` holds.
pub fn largest_size(most: f64, fits: impl Fn(f64) -> bool) -> f64 {
    (TINIEST_TEXT..=most as u8).rev().map(f64::from).find(|&size| fits(size)).unwrap_or(TINIEST_TEXT.into())
}

impl<'a> TextBlock<'a> {
    pub fn new(words: &'a RichText, size: f64, width: f64) -> TextBlock<'a> {
        let lines = words.paragraphs().flat_map(|paragraph| {
            let size = if paragraph[0].style == Style::Headline { size + HEADLINE_EXTRA } else { size };
            let lines = wrap_by(paragraph, |letter| (letter.character, letter.width() * size), width);
            lines.into_iter().map(move |letters| Line { letters, paragraph, size })
        });
        TextBlock { lines: lines.collect() }
    }

    /// The largest size, up to `most`, at which the words fit a box.
    pub fn size_within(words: &RichText, room: Extent, most: f64) -> f64 {
        largest_size(most, |size| TextBlock::new(words, size, room.width).height() <= room.height)
    }

    pub fn height(&self) -> f64 {
        self.lines.iter().map(|line| line.size * LINE_HEIGHT).sum()
    }

    /// From its top left corner.
    pub fn draw(&self, x: f64, mut top: f64, colour: &str, palette: Palette) -> Group {
        let mut block = Group::new().set("class", "words");
        for Line { letters, paragraph, size } in &self.lines {
            let [opening, closing] = direction_marks(&text_of(paragraph));
            let mut line = text("", tenths(x), tenths(top + size * ABOVE_BASELINE), *size, colour);
            let last = pieces(letters).count().saturating_sub(1);
            for (index, (style, words)) in pieces(letters).enumerate() {
                let (before, after) =
                    (if index == 0 { opening } else { "" }, if index == last { closing } else { "" });
                let words = format!("{before}{}{after}", printable(&words));
                line = match style {
                    Style::Plain => line.add(Words::new(words)),
                    Style::Headline => line.set("font-weight", "bold").add(Words::new(words)),
                    Style::Emphasis => {
                        line.add(TSpan::new(words).set("font-weight", "bold").set("fill", palette.accent))
                    }
                    Style::Code => {
                        line.add(TSpan::new(words).set("font-family", MONO).set("fill", palette.good))
                    }
                };
            }
            block = block.add(line);
            top += size * LINE_HEIGHT;
        }
        block
    }
}
