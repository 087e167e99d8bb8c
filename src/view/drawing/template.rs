//! Shapes that are drawn once, with `{blanks}` that are filled in for each use.
//!
//! Frames and the page's script fill the same templates, so they look alike and only Rust draws.

use std::borrow::Cow;
use std::fmt::Write;

use serde::{Serialize, Serializer};
use svg::Node;

use super::text::tenths;
use crate::words::pieces;

/// What goes in a blank.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Number(f64),
    Text(Cow<'static, str>),
    /// A drawing that is made for one moment. A page cannot carry it.
    #[serde(skip)]
    Markup(String),
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Value::Number(tenths(number))
    }
}

impl From<&'static str> for Value {
    fn from(text: &'static str) -> Self {
        Value::Text(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Value::Text(text.into())
    }
}

/// A value for each of some blanks.
#[derive(Debug, Clone, Default, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Record<string, string | number>"))]
pub struct Values(pub Vec<(&'static str, Value)>);

impl Values {
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Values {
        self.0.push((name, value.into()));
        self
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(own, _)| *own == name).map(|(_, value)| value)
    }
}

impl Serialize for Values {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

#[derive(Serialize)]
#[serde(transparent)]
pub struct SvgTemplate {
    source: String,
    /// Each piece of markup, with the blank that follows it.
    #[serde(skip)]
    pieces: Vec<(String, Option<String>)>,
}

impl SvgTemplate {
    pub fn new(source: String) -> SvgTemplate {
        let pieces = pieces(&source).map(|(text, blank)| (text.into(), blank.map(Into::into))).collect();
        SvgTemplate { source, pieces }
    }

    pub fn fill<'a>(&self, out: &mut String, value_of: impl Fn(&str) -> Option<&'a Value>) {
        for (text, blank) in &self.pieces {
            out.push_str(text);
            let Some(blank) = blank else { continue };
            let value = value_of(blank);
            debug_assert!(value.is_some(), "nothing was given for the blank {blank}");
            value.inspect(|value| value.write(out));
        }
    }
}

impl Value {
    fn write(&self, out: &mut String) {
        let written = match self {
            // Whole numbers are the usual case, and far quicker to write.
            Value::Number(number) if number.fract() == 0.0 => write!(out, "{}", *number as i64),
            Value::Number(number) => write!(out, "{number}"),
            Value::Markup(markup) => out.write_str(markup),
            Value::Text(text) => {
                out.write_str(&html_escape::encode_double_quoted_attribute(&printable(text)))
            }
        };
        written.expect("a string takes any text");
    }
}

/// A shape as SVG. The svg crate's line breaks go, because inside text they show as spaces.
pub fn markup(shape: impl Node) -> String {
    shape.to_string().replace('\n', "")
}

/// XML has no way to hold control characters, so they become spaces.
pub fn printable(text: &str) -> Cow<'_, str> {
    let unfit = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    if text.contains(unfit) { text.replace(unfit, " ").into() } else { text.into() }
}
