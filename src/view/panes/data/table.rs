//! A map as a table: each key with its value beside it, in columns.

use std::sync::Arc;

use super::Drawing;
use super::parts::{
    Area, Demand, EDGE, HEADING_HEIGHT, Strip, USUAL_TEXT, cell_extent, cell_text, largest_size, most_letters,
};
use crate::run::datum::{Datum, Entry};
use crate::run::program::{Figure, Portion};
use crate::view::layers::Item;
use crate::view::layout::Extent;

const COLUMN_GAP: f64 = 14.0;
const USUAL_ROWS: usize = 6;

fn key_text(entry: &Entry) -> String {
    entry.key.as_deref().map_or(String::new(), cell_text)
}

fn entries(value: &Datum) -> &[Entry] {
    &value.unwrapped().entries
}

pub fn demand(figures: &[&Figure]) -> Demand {
    let all = || figures.iter().flat_map(|figure| entries(&figure.value));
    let across = figures.iter().map(|figure| entries(&figure.value).len()).max().unwrap_or(1).max(1);
    let (key_letters, letters) =
        (most_letters(all().map(key_text)), most_letters(all().map(|entry| cell_text(&entry.value))));
    let [key, value] = [key_letters, letters].map(|letters| cell_extent(letters, USUAL_TEXT));
    let width = (key.width + value.width + COLUMN_GAP) * across.div_ceil(USUAL_ROWS) as f64;
    let height = HEADING_HEIGHT + key.height * across.min(USUAL_ROWS) as f64 + 2.0 * EDGE;
    Demand { extent: Extent { width, height }, across, down: 0, letters, key_letters }
}

pub struct Table {
    strip: Strip,
    size: f64,
    key: Extent,
    value: Extent,
    /// How many there is room for.
    rows: usize,
    columns: usize,
}

impl Table {
    pub fn new(demand: &Demand, strip: Strip) -> Table {
        let at_size = |size: f64| {
            let [key, value] = [demand.key_letters, demand.letters].map(|letters| cell_extent(letters, size));
            let rows = (((strip.height - 2.0 * EDGE) / key.height) as usize).max(1);
            let columns = (((strip.width + COLUMN_GAP - 2.0 * EDGE) / (key.width + value.width + COLUMN_GAP))
                as usize)
                .max(1);
            Table { strip, size, key, value, rows, columns }
        };
        at_size(largest_size(|size| at_size(size).rows * at_size(size).columns >= demand.across))
    }

    /// Of the key, and of its value.
    fn areas(&self, index: usize) -> [Area; 2] {
        let x = EDGE + (self.key.width + self.value.width + COLUMN_GAP) * (index / self.rows) as f64;
        let y = self.strip.top + EDGE + self.key.height * (index % self.rows) as f64;
        [Area::new(x, y, self.key), Area::new(x + self.key.width, y, self.value)]
    }

    /// The last place stands for all that do not fit.
    fn in_view<'a>(&self, value: &'a Datum) -> &'a [Entry] {
        let (entries, room) = (entries(value), self.rows * self.columns);
        if entries.len() > room || value.is_cut { &entries[..entries.len().min(room - 1)] } else { entries }
    }
}

impl Drawing for Table {
    fn values(&self, value: &Arc<Datum>) -> Vec<Item> {
        let in_view = self.in_view(value);
        let mut items = Vec::new();
        for (index, entry) in in_view.iter().enumerate() {
            let [key, own] = self.areas(index);
            items.extend([
                key.item(self.strip.parts.shaded),
                self.strip.cell(key, &key_text(entry), self.size),
            ]);
            items.push(self.strip.cell(own, &cell_text(&entry.value), self.size));
        }
        let is_partial = in_view.len() < entries(value).len() || value.is_cut;
        if is_partial || in_view.is_empty() {
            let [place, _] = self.areas(in_view.len());
            let words = if is_partial { "…".into() } else { value.text(0) };
            items.push(
                self.strip
                    .parts
                    .name
                    .at(place.x, place.y + self.size)
                    .with("text", words)
                    .with("size", self.size),
            );
        }
        items
    }

    fn marks(&self, figure: &Figure) -> Vec<Item> {
        let mut items = Vec::new();
        for (index, entry) in self.in_view(&figure.value).iter().enumerate() {
            let [key, value] = self.areas(index);
            let row = Area { width: key.width + value.width, ..key };
            let is_inside = matches!(&figure.portion, Portion::Inner(path) if path.first() == Some(&index));
            if is_inside || figure.pointers.iter().any(|(_, own)| *own == index) {
                items.push(row.item(self.strip.parts.lit));
            }
            let is_old = |old: &Entry| old.key == entry.key && old.value.looks_like(&entry.value);
            if figure.earlier.as_ref().is_some_and(|earlier| !entries(earlier).iter().any(is_old)) {
                items.push(row.item(self.strip.parts.changed));
            }
        }
        items
    }
}
