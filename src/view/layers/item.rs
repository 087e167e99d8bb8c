//! Items: a pane's shapes, each put in a place and given its values.

use serde::Serialize;
use svg::Node;

use crate::view::drawing::template::{SvgTemplate, Value, Values, markup};
use crate::view::drawing::text::tenths;

/// One of a pane's [`Shapes`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shape(usize);

/// One SVG element. Its place fills its shape's blanks `{x}` and `{y}`.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Item {
    pub shape: Shape,
    pub x: f64,
    pub y: f64,
    pub values: Values,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub key: Option<Key>,
}

/// Makes an item the same thing from one moment to the next. When its place changes, it flies there.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Key {
    pub id: usize,
    /// The `y` at which it crosses.
    pub cruise: f64,
}

impl Shape {
    pub fn at(self, x: f64, y: f64) -> Item {
        Item { shape: self, x: tenths(x), y: tenths(y), values: Values::default(), key: None }
    }

    /// For a shape that holds its own place.
    pub fn item(self) -> Item {
        self.at(0.0, 0.0)
    }
}

impl Item {
    pub fn with(self, name: &'static str, value: impl Into<Value>) -> Item {
        Item { values: self.values.with(name, value), ..self }
    }

    /// Fills `{left}` and `{width}`, for a shape that is centred on its place.
    pub fn with_width(self, width: f64) -> Item {
        self.with("left", -width / 2.0).with("width", width)
    }

    pub fn moved_to(&self, x: f64, y: f64) -> Item {
        Item { x, y, ..self.clone() }
    }
}

/// Everything that a pane can draw.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Array<string>"))]
pub struct Shapes(Vec<SvgTemplate>);

impl Shapes {
    /// The shape must hold no user's text: that goes in through a blank.
    pub fn add(&mut self, shape: impl Node) -> Shape {
        self.add_source(markup(shape))
    }

    /// Something that is drawn just as it is. Its braces are no blanks.
    pub fn add_finished(&mut self, drawing: impl Node) -> Item {
        self.add_source(without_blanks(drawing)).item()
    }

    /// The same, with its origin at an item's place.
    pub fn add_movable(&mut self, drawing: impl Node) -> Shape {
        self.add_source(format!("<g transform=\"translate({{x}} {{y}})\">{}</g>", without_blanks(drawing)))
    }

    fn add_source(&mut self, source: String) -> Shape {
        self.0.push(SvgTemplate::new(source));
        Shape(self.0.len() - 1)
    }

    pub fn write(&self, item: &Item, out: &mut String) {
        let (x, y) = (Value::Number(item.x), Value::Number(item.y));
        self.0[item.shape.0].fill(out, |blank| match blank {
            "x" => Some(&x),
            "y" => Some(&y),
            _ => item.values.get(blank),
        });
    }

    pub fn draw<'a>(&self, items: impl IntoIterator<Item = &'a Item>) -> String {
        let mut drawing = String::new();
        items.into_iter().for_each(|item| self.write(item, &mut drawing));
        drawing
    }
}

fn without_blanks(drawing: impl Node) -> String {
    markup(drawing).replace('{', "&#123;")
}
