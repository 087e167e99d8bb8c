//! The few shapes that every pane is made of. A value is a number, or a template's `{blank}`.

use svg::node::Value;
use svg::node::element::{Group, Rectangle, Text};

use super::template::printable;
use super::theme::Palette;
use crate::view::layout::Extent;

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

/// The background of a pane.
pub fn panel(extent: Extent, palette: Palette) -> Rectangle {
    rect(0, 0, extent.width, extent.height).set("rx", 10).set("fill", palette.panel)
}

pub const HEADING_SIZE: f64 = 15.0;

/// A pane's quiet first line.
pub fn heading(words: &str, size: f64, palette: Palette) -> Text {
    text(words, 2, HEADING_SIZE - 1.0, size, palette.muted)
}

/// A finished drawing, with its origin at `x` and `y`.
pub fn translated(x: f64, y: f64, mut drawing: String) -> String {
    drawing.insert_str(0, &format!("<g transform=\"translate({x} {y})\">"));
    drawing + "</g>"
}
