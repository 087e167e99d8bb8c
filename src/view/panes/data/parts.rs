//! The shapes that all figures are made of, and the strip that one is drawn in.

use svg::node::element::{Line, Path};

use crate::run::datum::{Datum, Kind};
use crate::view::drawing::shapes::{baseline, centred, placed, rect, text};
use crate::view::drawing::text::{MONO, MONO_WIDTH, SMALLEST_TEXT, columns, shortened_to_columns};
use crate::view::drawing::theme::Palette;
use crate::view::layers::{Item, Shape, Shapes};
use crate::view::layout::Extent;

pub const HEADING_HEIGHT: f64 = 22.0;
pub const USUAL_TEXT: f64 = 17.0;
pub const INDEX_HEIGHT: f64 = 18.0;
/// Keeps a thick outline inside the pane.
pub const EDGE: f64 = 3.0;
const LARGEST_TEXT: u8 = 22;
const NAME_SIZE: f64 = 16.0;
const ARROWHEAD: &str = "M0 0l-7 -4v8z";

#[derive(Clone, Copy)]
pub struct DataShapes {
    /// An outline with a value in it.
    pub cell: Shape,
    /// Fills for what the running call works on, and for a table's keys.
    pub lit: Shape,
    pub shaded: Shape,
    /// Thick outlines for the current place, and for a value that has just changed.
    pub current: Shape,
    pub changed: Shape,
    pub name: Shape,
    pub index: Shape,
    pub pointer: Shape,
    /// From `x1` and `y1`.
    pub edge: Shape,
    pub arrowhead: Shape,
}

impl DataShapes {
    pub fn new(shapes: &mut Shapes, palette: Palette) -> DataShapes {
        let area = |fill: &str| rect(0, 0, "{width}", "{height}").set("rx", "{radius}").set("fill", fill);
        let outline =
            |colour: &str, width: f64| area("none").set("stroke", colour).set("stroke-width", width);
        let value =
            centred("{text}", "{middle}", "{baseline}", "{size}", palette.ink).set("font-family", MONO);
        let label = |colour: &str| text("{text}", "{x}", "{y}", "{size}", colour).set("font-family", MONO);
        let edge = Line::new().set("x1", "{x1}").set("y1", "{y1}").set("x2", "{x}").set("y2", "{y}");
        DataShapes {
            cell: shapes.add(placed().set("class", "cell").add(outline(palette.line, 1.2)).add(value)),
            lit: shapes.add(placed().set("class", "lit").add(area(palette.marker))),
            shaded: shapes.add(placed().add(area(palette.faint).set("fill-opacity", 0.4))),
            current: shapes.add(placed().set("class", "current").add(outline(palette.ink, 4.0))),
            changed: shapes.add(
                placed()
                    .set("class", "changed")
                    .add(outline(palette.bad, 5.0).set("stroke-dasharray", "6 3")),
            ),
            name: shapes.add(label(palette.ink)),
            index: shapes.add(label(palette.muted).set("text-anchor", "middle")),
            pointer: shapes
                .add(label(palette.accent).set("text-anchor", "middle").set("font-weight", "bold")),
            edge: shapes.add(edge.set("stroke", palette.line).set("stroke-width", 1.5)),
            arrowhead: shapes.add(placed().add(Path::new().set("d", ARROWHEAD).set("fill", palette.line))),
        }
    }
}

/// How large a figure gets in the whole run, and the room that it would like.
#[derive(Clone, Copy)]
pub struct Demand {
    pub extent: Extent,
    /// Cells in a row, or entries, or nodes side by side.
    pub across: usize,
    /// A grid's rows, a tree's levels, or the lines of pointers under a list.
    pub down: usize,
    /// The columns of text in a cell, and in a key.
    pub letters: usize,
    pub key_letters: usize,
}

/// A figure's part of the pane, below its heading.
#[derive(Clone, Copy)]
pub struct Strip {
    pub parts: DataShapes,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Strip {
    pub fn heading(&self, name: &str) -> Item {
        self.parts.name.at(2.0, self.top - 6.0).with("text", name.to_owned()).with("size", NAME_SIZE)
    }

    pub fn index(&self, x: f64, y: f64, index: usize) -> Item {
        self.parts.index.at(x, y).with("text", index.to_string()).with("size", SMALLEST_TEXT)
    }

    pub fn cell(&self, area: Area, words: &str, size: f64) -> Item {
        let words = shortened_to_columns(words, (((area.width - 4.0) / size / MONO_WIDTH) as usize).max(1));
        let item = area.item(self.parts.cell).with("text", words).with("size", size);
        item.with("middle", area.width / 2.0).with("baseline", area.height / 2.0 + baseline(size))
    }
}

#[derive(Clone, Copy)]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub radius: f64,
}

impl Area {
    pub fn new(x: f64, y: f64, Extent { width, height }: Extent) -> Area {
        Area { x, y, width, height, radius: 0.0 }
    }

    pub fn middle(self) -> f64 {
        self.x + self.width / 2.0
    }

    pub fn item(self, shape: Shape) -> Item {
        shape
            .at(self.x, self.y)
            .with("width", self.width)
            .with("height", self.height)
            .with("radius", self.radius)
    }
}

/// A cell for so many columns of text.
pub fn cell_extent(letters: usize, size: f64) -> Extent {
    let height = (size * 1.7).round();
    Extent { width: (letters as f64 * size * MONO_WIDTH + size * 0.7).max(height * 0.9).round(), height }
}

/// The largest size of text at which a figure fits, or else the smallest that can be read.
pub fn largest_size(fits: impl Fn(f64) -> bool) -> f64 {
    (SMALLEST_TEXT as u8..=LARGEST_TEXT)
        .rev()
        .map(f64::from)
        .find(|&size| fits(size))
        .unwrap_or(SMALLEST_TEXT)
}

/// In a cell, a single letter goes without its quotes.
pub fn cell_text(value: &Datum) -> String {
    match value.unwrapped() {
        text if text.kind == Kind::Text && text.letters().len() == 1 => text.letters().concat(),
        other => other.text(2 * LONGEST_CELL),
    }
}

/// In columns.
const LONGEST_CELL: usize = 18;

/// The text of each cell of a list or a string.
pub fn cell_texts(value: &Datum) -> Vec<String> {
    match value.unwrapped() {
        text if text.kind == Kind::Text => text.letters().into_iter().map(String::from).collect(),
        other if other.is_scalar() => vec![other.name.clone()],
        list => list.values().map(|value| cell_text(value)).collect(),
    }
}

pub fn most_letters(texts: impl Iterator<Item = String>) -> usize {
    texts.map(|text| columns(&text)).max().unwrap_or(1).clamp(1, LONGEST_CELL)
}
