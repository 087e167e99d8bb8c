//! Stamps: shapes drawn once, with `{blanks}` that are filled in for each use.
//!
//! Frames and the page's script fill the same stamps, so they look alike and only Rust draws.

use std::borrow::Cow;
use std::fmt::Write;

use serde::Serialize;
use svg::Node;

use crate::view::drawing::text::tenths;
use crate::words::pieces;

/// What goes in a blank.
#[derive(Clone, Copy)]
pub enum Filling<'a> {
    Number(f64),
    Text(&'a str),
}

impl From<f64> for Filling<'_> {
    fn from(number: f64) -> Self {
        Filling::Number(number)
    }
}

impl<'a> From<&'a str> for Filling<'a> {
    fn from(text: &'a str) -> Self {
        Filling::Text(text)
    }
}

impl<'a> From<&'a String> for Filling<'a> {
    fn from(text: &'a String) -> Self {
        Filling::Text(text)
    }
}

#[derive(Serialize)]
#[serde(transparent)]
pub struct SvgTemplate {
    template: String,
    #[serde(skip)]
    pieces: Vec<(String, Option<String>)>,
}

impl SvgTemplate {
    /// The shape must hold no user's text: that goes in through a blank.
    pub fn new(shape: impl Node) -> SvgTemplate {
        let template = markup(shape);
        let pieces = pieces(&template).map(|(text, blank)| (text.into(), blank.map(Into::into))).collect();
        SvgTemplate { template, pieces }
    }

    pub fn fill(&self, out: &mut String, values: &[(&str, Filling)]) {
        for (text, blank) in &self.pieces {
            out.push_str(text);
            let Some(blank) = blank else { continue };
            match values.iter().find(|(name, _)| name == blank).map(|(_, ink)| *ink) {
                // Whole numbers are the usual case, and far quicker to write.
                Some(Filling::Number(number)) if number.fract() == 0.0 => {
                    _ = write!(out, "{}", number as i64)
                }
                Some(Filling::Number(number)) => _ = write!(out, "{}", tenths(number)),
                Some(Filling::Text(text)) => {
                    _ = html_escape::encode_double_quoted_attribute_to_string(printable(text), out)
                }
                None => debug_assert!(false, "nothing was given for the blank {blank}"),
            }
        }
    }
}

/// `fill!(out, shape, x = 1.0, label = "A")` fills a stamp's blanks by name.
macro_rules! fill {
    ($out:expr, $stamp:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $stamp.fill($out, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use fill;

/// A shape as SVG. The svg crate's line breaks go, because inside text they show as spaces.
pub fn markup(shape: impl Node) -> String {
    shape.to_string().replace('\n', "")
}

/// XML has no way to hold control characters, so they become spaces.
pub fn printable(text: &str) -> Cow<'_, str> {
    let unfit = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    if text.contains(unfit) { text.replace(unfit, " ").into() } else { text.into() }
}
