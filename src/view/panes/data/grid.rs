//! A list of lists as a grid, with the running call's cell marked.

use std::sync::Arc;

use super::Drawing;
use super::parts::{
    Area, Demand, EDGE, HEADING_HEIGHT, INDEX_HEIGHT, Strip, USUAL_TEXT, cell_extent, cell_texts,
    largest_size, most_letters,
};
use crate::run::datum::Datum;
use crate::run::program::{Figure, Portion};
use crate::view::layers::Item;
use crate::view::layout::Extent;

/// Left of the grid, for the rows' numbers.
const GUTTER: f64 = 24.0;
const MOST_USUAL_ROWS: usize = 8;

fn rows(value: &Datum) -> Vec<Vec<String>> {
    value.unwrapped().values().map(|row| cell_texts(row)).collect()
}

pub fn demand(figures: &[&Figure]) -> Demand {
    let grids: Vec<Vec<Vec<String>>> = figures.iter().map(|figure| rows(&figure.value)).collect();
    let down = grids.iter().map(Vec::len).max().unwrap_or(1);
    let across = grids.iter().flatten().map(Vec::len).max().unwrap_or(1);
    let letters = most_letters(grids.into_iter().flatten().flatten());
    let cell = cell_extent(letters, USUAL_TEXT);
    let height = HEADING_HEIGHT + INDEX_HEIGHT + cell.height * down.min(MOST_USUAL_ROWS) as f64 + EDGE;
    Demand {
        extent: Extent { width: GUTTER + cell.width * across as f64 + EDGE, height },
        across,
        down,
        letters,
        key_letters: 0,
    }
}

pub struct Grid {
    strip: Strip,
    size: f64,
    cell: Extent,
    /// How many there is room for.
    columns: usize,
    rows: usize,
}

impl Grid {
    pub fn new(demand: &Demand, strip: Strip) -> Grid {
        let at_size = |size: f64| {
            let cell = cell_extent(demand.letters, size);
            let columns = (((strip.width - GUTTER - EDGE) / cell.width) as usize).max(1);
            let rows = (((strip.height - INDEX_HEIGHT - EDGE) / cell.height) as usize).max(1);
            Grid { strip, size, cell, columns, rows }
        };
        at_size(largest_size(|size| {
            at_size(size).columns >= demand.across && at_size(size).rows >= demand.down
        }))
    }

    fn area(&self, row: usize, column: usize) -> Area {
        let top = self.strip.top + INDEX_HEIGHT + self.cell.height * row as f64;
        Area::new(GUTTER + self.cell.width * column as f64, top, self.cell)
    }

    /// The cells that there is room for. The last in a row or a column stands for any beyond it.
    fn in_view(&self, value: &Datum) -> Vec<Vec<String>> {
        let mut rows = rows(value);
        if rows.len() > self.rows || value.is_cut {
            rows.truncate(self.rows - 1);
            rows.push(vec!["⋮".into()]);
        }
        for row in rows.iter_mut().filter(|row| row.len() > self.columns) {
            row.truncate(self.columns - 1);
            row.push("…".into());
        }
        rows
    }
}

impl Drawing for Grid {
    fn values(&self, value: &Arc<Datum>) -> Vec<Item> {
        let rows = self.in_view(value);
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let above =
            |column| self.strip.index(self.area(0, column).middle(), self.area(0, column).y - 5.0, column);
        let mut items: Vec<Item> = (0..columns).map(above).collect();
        for (row, cells) in rows.iter().enumerate() {
            items.push(self.strip.index(
                GUTTER / 2.0 - 2.0,
                self.area(row, 0).y + self.cell.height * 0.65,
                row,
            ));
            items.extend(
                cells
                    .iter()
                    .enumerate()
                    .map(|(column, text)| self.strip.cell(self.area(row, column), text, self.size)),
            );
        }
        items
    }

    fn marks(&self, figure: &Figure) -> Vec<Item> {
        let (parts, rows) = (self.strip.parts, self.in_view(&figure.value));
        let earlier = figure.earlier.as_deref().map(|earlier| self.in_view(earlier));
        let place: Vec<usize> = match &figure.portion {
            Portion::Inner(path) => path.clone(),
            _ => figure.pointers.iter().map(|(_, index)| *index).collect(),
        };
        let mut items = Vec::new();
        for (row, cells) in rows.iter().enumerate() {
            for (column, text) in cells.iter().enumerate() {
                let is_in_portion = matches!(&figure.portion, Portion::Cells(rows) if rows.contains(&row));
                let is_current = place == [row, column];
                let has_changed = earlier
                    .as_ref()
                    .is_some_and(|old| old.get(row).and_then(|cells| cells.get(column)) != Some(text));
                let marks = [
                    (is_current || is_in_portion || place == [row], parts.lit),
                    (is_current && !has_changed, parts.current),
                    (has_changed, parts.changed),
                ];
                items.extend(
                    marks
                        .into_iter()
                        .filter(|(applies, _)| *applies)
                        .map(|(_, shape)| self.area(row, column).item(shape)),
                );
            }
        }
        items
    }
}
