//! The layer with a row for each call on the stack, the newest first.

use serde::Serialize;

use super::{Item, Picker, Shape, Spot};
use crate::run::Moment;
use crate::view::drawing::template::Values;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rows {
    /// The top of each row. With more calls than rows, the row before the last stands for the middle.
    pub tops: Vec<f64>,
    pub running: Shape,
    pub waiting: Shape,
    /// Together, these fill a row's blanks. A later one overrides an earlier one.
    #[cfg_attr(test, ts(as = "Vec<super::Table<Values>>"))]
    pub values: Vec<Picker<Values>>,
    /// What stands for 0, 1, 2... calls that have no row.
    pub folded: Vec<Item>,
    pub empty: Item,
}

impl Rows {
    pub fn items(&self, moment: &Moment) -> Vec<Item> {
        let visits = &moment.visits;
        if visits.is_empty() {
            return vec![self.empty.clone()];
        }
        let too_many = visits.len().saturating_sub(self.tops.len());
        // The stack stands on the last row, so a card keeps its place while others come and go above it.
        let tops = &self.tops[self.tops.len().saturating_sub(visits.len())..];
        let item = |(row, &y): (usize, &f64)| {
            let rows_below = tops.len() - 1 - row;
            if too_many > 0 && rows_below == 1 {
                // The fold takes the row of one more call.
                return self.folded[too_many + 1].moved_to(0.0, y);
            }
            let depth = if rows_below == 0 { 0 } else { visits.len() - 1 - row };
            let spot = Spot::of_visit(&visits[depth]);
            let values = Values(self.values.iter().rev().flat_map(|picker| picker.at(spot).0).collect());
            let shape = if row == 0 { self.running } else { self.waiting };
            Item { values, ..shape.at(0.0, y) }
        };
        tops.iter().enumerate().map(item).collect()
    }
}
