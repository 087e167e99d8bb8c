//! A list or a string as a row of cells, with its index variables under them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Drawing;
use super::parts::{
    Area, Demand, EDGE, HEADING_HEIGHT, INDEX_HEIGHT, Strip, USUAL_TEXT, cell_extent, cell_texts,
    largest_size, most_letters,
};
use crate::run::datum::{Datum, Kind};
use crate::run::program::{Figure, Portion};
use crate::view::drawing::text::{MONO_WIDTH, SMALLEST_TEXT, columns};
use crate::view::layers::Item;
use crate::view::layout::Extent;

const POINTER_SIZE: f64 = SMALLEST_TEXT;
const POINTER_HEIGHT: f64 = 16.0;
const MOST_POINTER_LINES: usize = 3;
const ROW_GAP: f64 = 6.0;
/// A longer row is broken.
const USUAL_WIDTH: f64 = 640.0;
const MOST_USUAL_ROWS: f64 = 3.0;

pub fn demand(figures: &[&Figure]) -> Demand {
    let lists: Vec<Vec<String>> = figures.iter().map(|figure| cell_texts(&figure.value)).collect();
    let pointed_at = figures.iter().flat_map(|figure| &figure.pointers).map(|(_, index)| index + 1);
    let across = lists.iter().map(Vec::len).chain(pointed_at).max().unwrap_or(1).max(1);
    let down = figures.iter().map(|figure| figure.pointers.len()).max().unwrap_or(0).min(MOST_POINTER_LINES);
    let letters = most_letters(lists.into_iter().flatten());
    let cell = cell_extent(letters, USUAL_TEXT);
    let width = cell.width * across as f64 + 2.0 * EDGE;
    let rows = (width / USUAL_WIDTH).ceil().min(MOST_USUAL_ROWS);
    let extent = Extent { width, height: HEADING_HEIGHT + rows * row_height(cell, down) };
    Demand { extent, across, down, letters, key_letters: 0 }
}

/// With its indexes above, and arrows and names below.
fn row_height(cell: Extent, pointer_lines: usize) -> f64 {
    let pointers = if pointer_lines == 0 { 0.0 } else { POINTER_HEIGHT * (pointer_lines + 1) as f64 };
    INDEX_HEIGHT + cell.height + pointers + ROW_GAP
}

pub struct Cells {
    strip: Strip,
    size: f64,
    cell: Extent,
    in_a_row: usize,
    rows: usize,
    pointer_lines: usize,
}

impl Cells {
    pub fn new(demand: &Demand, strip: Strip) -> Cells {
        let at_size = |size: f64| {
            let cell = cell_extent(demand.letters, size);
            let in_a_row = (((strip.width - 2.0 * EDGE) / cell.width) as usize).max(1);
            let rows = ((strip.height + ROW_GAP) / row_height(cell, demand.down)) as usize;
            Cells { strip, size, cell, in_a_row, rows, pointer_lines: demand.down.max(1) }
        };
        let fits_in = |most_rows: usize, size: f64| {
            let cells = at_size(size);
            cells.in_a_row * cells.rows.min(most_rows) >= demand.across
        };
        // One row is easier to read than several, even in smaller text.
        let one_row = largest_size(|size| fits_in(1, size));
        let size = if fits_in(1, one_row) { one_row } else { largest_size(|size| fits_in(usize::MAX, size)) };
        let cells = at_size(size);
        Cells { rows: cells.rows.max(1), pointer_lines: demand.down, ..cells }
    }

    /// None for a cell that there is no room for.
    fn area(&self, index: usize) -> Option<Area> {
        let (row, column) = (index / self.in_a_row, index % self.in_a_row);
        let top = self.strip.top + INDEX_HEIGHT + row as f64 * row_height(self.cell, self.pointer_lines);
        (row < self.rows).then(|| Area::new(EDGE + column as f64 * self.cell.width, top, self.cell))
    }

    /// The last cell in view stands for all the rest.
    fn cells_in_view(&self, value: &Datum) -> usize {
        let (count, room) = (cell_texts(value).len(), self.in_a_row * self.rows);
        if count > room || value.is_cut { count.min(room - 1) } else { count }
    }

    /// Names that would overlap go on different lines.
    fn pointers(&self, figure: &Figure) -> Vec<Item> {
        let mut by_cell: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
        let last = self.cells_in_view(&figure.value);
        figure
            .pointers
            .iter()
            .filter(|(_, index)| *index <= last)
            .for_each(|(name, index)| by_cell.entry(*index).or_default().push(name));
        let mut items = Vec::new();
        // For each row of cells and each line under it, how far to the right that line is taken.
        let mut taken_until: BTreeMap<(usize, usize), f64> = BTreeMap::new();
        for (index, names) in by_cell {
            let Some(area) = self.area(index) else { continue };
            let label = |x: f64, line: usize, text: &str| {
                let y = area.y + area.height + POINTER_HEIGHT * (line + 1) as f64 - 2.0;
                self.strip.parts.pointer.at(x, y).with("text", text.to_owned()).with("size", POINTER_SIZE)
            };
            items.push(label(area.middle(), 0, "▲"));
            for name in names {
                let half = columns(name) as f64 * POINTER_SIZE * MONO_WIDTH / 2.0;
                let x = area.middle().min(self.strip.width - half).max(half);
                let is_free = |line: &usize| {
                    taken_until.get(&(index / self.in_a_row, *line)).is_none_or(|&end| end + 4.0 < x - half)
                };
                let Some(line) = (1..=self.pointer_lines).find(is_free) else { continue };
                taken_until.insert((index / self.in_a_row, line), x + half);
                items.push(label(x, line, name));
            }
        }
        items
    }
}

impl Drawing for Cells {
    fn values(&self, value: &Arc<Datum>) -> Vec<Item> {
        let (texts, in_view) = (cell_texts(value), self.cells_in_view(value));
        let has_order = !matches!(value.unwrapped().kind, Kind::Set | Kind::Atom);
        let mut items = Vec::new();
        for (index, text) in texts.iter().enumerate().take(in_view) {
            let Some(area) = self.area(index) else { break };
            items.push(self.strip.cell(area, text, self.size));
            items.extend(has_order.then(|| self.strip.index(area.middle(), area.y - 5.0, index)));
        }
        let last = match texts.len() {
            0 if !value.is_cut => value.text(0),
            count if count > in_view || value.is_cut => "…".into(),
            _ => return items,
        };
        let y = |area: Area| area.y + area.height * 0.7;
        items.extend(self.area(in_view).map(|area| {
            self.strip.parts.index.at(area.middle(), y(area)).with("text", last).with("size", self.size)
        }));
        items
    }

    fn marks(&self, figure: &Figure) -> Vec<Item> {
        let (parts, in_view) = (self.strip.parts, self.cells_in_view(&figure.value));
        let lit = match &figure.portion {
            Portion::Whole => 0..0,
            Portion::Cells(cells) => cells.clone(),
            Portion::Inner(path) => path.first().map_or(0..0, |&first| first..first + 1),
        };
        // One band for each row.
        let lit: Vec<usize> = lit.take_while(|&index| index < in_view).collect();
        let bands = lit.chunk_by(|_, next| next % self.in_a_row != 0).filter_map(|row| {
            Some(Area { width: self.cell.width * row.len() as f64, ..self.area(row[0])? }.item(parts.lit))
        });
        let mut items: Vec<Item> = bands.collect();
        if let Some(earlier) = figure.earlier.as_deref().map(cell_texts) {
            let now = cell_texts(&figure.value);
            let is_set = figure.value.kind == Kind::Set;
            let has_changed = |&at: &usize| {
                if is_set { !earlier.contains(&now[at]) } else { earlier.get(at) != now.get(at) }
            };
            items.extend(
                (0..in_view).filter(has_changed).filter_map(|at| Some(self.area(at)?.item(parts.changed))),
            );
        }
        items.extend(self.pointers(figure));
        items
    }
}
