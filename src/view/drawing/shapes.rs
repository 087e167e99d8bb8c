//! The few shapes that every pane is made of. A value is a number, or a stamp's `{blank}`.

use svg::node::Value;
use svg::node::element::{Group, Rectangle, Text};

use crate::view::drawing::template::printable;

pub fn rect(
    x: impl Into<Value>,
    y: impl Into<Value>,
    width: impl Into<Value>,
    height: impl Into<Value>,
) -> Rectangle {
    Rectangle::new().set("x", x).set("y", y).set("width", width).set("height", height)
}

/// Text that starts at `x`, with its baseline at `y`.
pub fn text(
    words: &str,
    x: impl Into<Value>,
    y: impl Into<Value>,
    size: impl Into<Value>,
    colour: &str,
) -> Text {
    Text::new(printable(words)).set("x", x).set("y", y).set("font-size", size).set("fill", colour)
}

/// Text that is centred on `x`.
pub fn centred(
    words: &str,
    x: impl Into<Value>,
    y: impl Into<Value>,
    size: impl Into<Value>,
    colour: &str,
) -> Text {
    text(words, x, y, size, colour).set("text-anchor", "middle")
}

/// A group whose origin is the blanks `{x}` and `{y}`.
pub fn placed() -> Group {
    Group::new().set("transform", "translate({x} {y})")
}

/// How far below the middle of a line of text its baseline is.
pub fn baseline(size: f64) -> f64 {
    crate::view::drawing::text::tenths(size * 0.36)
}
