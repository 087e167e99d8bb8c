//! The code pane: the running function, with the running line marked.

use std::collections::BTreeMap;

use serde::Serialize;
use svg::node::Text as Words;
use svg::node::element::{Group, TSpan, Text};

use crate::run::{Language, Listing, Moment, Run};
use crate::view::drawing::shapes::{baseline, rect, text};
use crate::view::drawing::template::{SvgTemplate, fill, markup};
use crate::view::drawing::text::{MONO, MONO_WIDTH, tenths};
use crate::view::drawing::theme::Palette;
use crate::view::layout::Extent;

const GUTTER: f64 = 36.0;

#[derive(Serialize)]
pub struct CodePane {
    extent: Extent,
    panel: String,
    marker: SvgTemplate,
    /// One for each of the run's functions.
    functions: Vec<DrawnListing>,
}

#[derive(Serialize)]
struct DrawnListing {
    drawing: String,
    lines: BTreeMap<String, NamedLine>,
}

#[derive(Serialize)]
struct NamedLine {
    number: usize,
    y: f64,
    height: f64,
}

impl CodePane {
    pub fn new(run: &Run, language: Language, palette: Palette, extent: Extent) -> CodePane {
        let names: Vec<&str> = run.graph.functions.iter().map(|function| function.name.as_str()).collect();
        let none = Listing::default();
        let listings =
            run.graph.functions.iter().map(|function| function.listings.get(&language).unwrap_or(&none));
        CodePane {
            extent,
            panel: markup(rect(0, 0, extent.width, extent.height).set("rx", 10).set("fill", palette.panel)),
            marker: SvgTemplate::new(rect(0, "{y}", extent.width, "{height}").set("fill", palette.marker)),
            functions: listings.map(|listing| draw_listing(listing, &names, palette, extent)).collect(),
        }
    }

    /// One function, with no line marked.
    pub fn plain(&self, function: usize) -> String {
        self.panel.clone() + &self.functions[function].drawing
    }

    pub fn draw(&self, moment: &Moment, out: &mut String) {
        let run = &moment.run;
        let listing = &self.functions
            [run.call(moment.visits.last().map_or(run.graph.root, |visit| visit.call)).function];
        out.push_str(&self.panel);
        if let Some(line) = moment.statement().and_then(|statement| listing.lines.get(&statement.line)) {
            fill!(out, self.marker, y = line.y, height = line.height);
        }
        out.push_str(&listing.drawing);
    }
}

fn draw_listing(listing: &Listing, functions: &[&str], palette: Palette, extent: Extent) -> DrawnListing {
    let rows = listing.lines.len().max(1) as f64;
    let longest = listing.lines.iter().map(|line| line.text.chars().count()).max().unwrap_or(1) as f64;
    let pitch = tenths(((extent.height - 12.0) / rows).min(28.0));
    let size = tenths(((extent.width - GUTTER - 8.0) / longest / MONO_WIDTH).min(pitch * 0.84).min(18.0));
    let top = |row: usize| tenths((extent.height - pitch * rows) / 2.0 + pitch * row as f64);

    let mut code = Group::new().set("font-size", size).set("fill", palette.ink);
    let mut numbers = Group::new().set("text-anchor", "end");
    let mut lines = BTreeMap::new();
    for (row, line) in listing.lines.iter().enumerate() {
        let y = tenths(top(row) + pitch / 2.0 + baseline(size));
        let indent = (line.text.len() - line.text.trim_start().len()) as f64;
        numbers = numbers.add(text(&(row + 1).to_string(), GUTTER - 12.0, y, 13, palette.muted));
        code = code.add(
            with_calls_marked(line.text.trim_start(), functions, palette)
                .set("x", tenths(GUTTER + indent * size * MONO_WIDTH))
                .set("y", y),
        );
        for name in &line.names {
            let named =
                lines.entry(name.clone()).or_insert(NamedLine { number: row + 1, y: top(row), height: 0.0 });
            named.height = tenths(top(row + 1) - named.y);
        }
    }
    DrawnListing { drawing: markup(Group::new().set("font-family", MONO).add(numbers).add(code)), lines }
}

/// The recursive functions' names stand out: that a function calls itself is the point.
fn with_calls_marked(line: &str, functions: &[&str], palette: Palette) -> Text {
    let is_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut drawn = Text::new("");
    for piece in line.split_inclusive(|letter| !is_name(letter)) {
        let (word, rest) = piece.split_at(piece.trim_end_matches(|letter| !is_name(letter)).len());
        drawn = if functions.contains(&word) && !word.is_empty() {
            drawn
                .add(TSpan::new(word).set("fill", palette.accent).set("font-weight", "bold"))
                .add(Words::new(rest))
        } else {
            drawn.add(Words::new(piece))
        };
    }
    drawn
}
