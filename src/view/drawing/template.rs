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
pub enum Ink<'a> {
    Number(f64),
    Text(&'a str),
}

impl From<f64> for Ink<'_> {
    fn from(number: f64) -> Self {
        Ink::Number(number)
    }
}

impl<'a> From<&'a str> for Ink<'a> {
    fn from(text: &'a str) -> Self {
        Ink::Text(text)
    }
}

impl<'a> From<&'a String> for Ink<'a> {
    fn from(text: &'a String) -> Self {
        Ink::Text(text)
    }
}

#[derive(Serialize)]
#[serde(transparent)]
pub struct Stamp {
    template: String,
    #[serde(skip)]
    pieces: Vec<(String, Option<String>)>,
}

impl Stamp {
    /// The shape must hold no user's text: that goes in through a blank.
    pub fn new(shape: impl Node) -> Stamp {
        let template = markup(shape);
        let pieces = pieces(&template).map(|(text, blank)| (text.into(), blank.map(Into::into))).collect();
        Stamp { template, pieces }
    }

    pub fn fill(&self, out: &mut String, values: &[(&str, Ink)]) {
        for (text, blank) in &self.pieces {
            out.push_str(text);
            let Some(blank) = blank else { continue };
            match values.iter().find(|(name, _)| name == blank).map(|(_, ink)| *ink) {
                // Whole numbers are the usual case, and far quicker to write.
                Some(Ink::Number(number)) if number.fract() == 0.0 => _ = write!(out, "{}", number as i64),
                Some(Ink::Number(number)) => _ = write!(out, "{}", tenths(number)),
                Some(Ink::Text(text)) => {
                    _ = html_escape::encode_double_quoted_attribute_to_string(printable(text), out)
                }
                None => debug_assert!(false, "nothing was given for the blank {blank}"),
            }
        }
    }
}

/// `stamp!(out, shape, x = 1.0, label = "A")` fills a stamp's blanks by name.
macro_rules! stamp {
    ($out:expr, $stamp:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $stamp.fill($out, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use stamp;

/// A shape as SVG. The svg crate's line breaks go, because inside text they show as spaces.
pub fn markup(shape: impl Node) -> String {
    shape.to_string().replace('\n', "")
}

/// XML has no way to hold control characters, so they become spaces.
pub fn printable(text: &str) -> Cow<'_, str> {
    let unfit = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    if text.contains(unfit) { text.replace(unfit, " ").into() } else { text.into() }
}
