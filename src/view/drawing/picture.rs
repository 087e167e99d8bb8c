//! A finished drawing.

use serde::{Deserialize, Serialize};
use svg::Document;
use svg::node::element::{Description, Title};
use svg::node::{Blob, Text};

use crate::view::drawing::shapes::rect;
use crate::view::drawing::template::printable;
use crate::view::drawing::text::{SANS, tenths};
use crate::view::layout::Extent;
use crate::words::Words;

/// Names this program in the files that it makes.
pub(crate) const MAKER: &str = "hanoi-lab";

/// A standalone SVG picture.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    svg: String,
    pub(crate) title: String,
    description: String,
    /// That of its words, such as `en`, if it is known.
    pub(crate) language: Option<String>,
    width: u32,
    height: u32,
}

/// What goes round a drawing to make it a picture.
pub(crate) struct Sheet<'a> {
    /// In the drawing's own units.
    pub extent: Extent,
    /// Pixels for each unit.
    pub scale: f64,
    pub paper: &'a str,
    pub title: &'a str,
    pub description: &'a str,
}

impl Sheet<'_> {
    pub fn around(&self, drawing: String) -> Picture {
        let (across, down) = (tenths(self.extent.width), tenths(self.extent.height));
        let [width, height] = [across, down].map(|side| (side * self.scale).round() as u32);
        let document = Document::new()
            .set("data-maker", MAKER)
            .set("viewBox", format!("0 0 {across} {down}"))
            .set("width", width)
            .set("height", height)
            .set("role", "img")
            .set("font-family", SANS)
            .add(Title::new(printable(self.title)))
            .add(Description::new().add(Text::new(printable(self.description))));
        let paper = rect(0, 0, across, down).set("fill", self.paper);
        let document =
            if self.paper == "none" { document } else { document.add(paper) }.add(Blob::new(drawing));
        Picture {
            svg: document.to_string(),
            description: format!("{}. {}", self.title, self.description),
            title: printable(self.title).into(),
            language: None,
            width,
            height,
        }
    }
}

impl Picture {
    pub(crate) fn in_language_of(self, words: &Words) -> Picture {
        Picture { language: Some(words.get("language").into()), ..self }
    }

    /// The SVG source.
    pub fn svg(&self) -> &str {
        &self.svg
    }

    /// What it shows, for someone who cannot see it.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Picture({}x{}: {})", self.width, self.height, self.description)
    }
}
