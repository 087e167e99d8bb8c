//! The layer that marks each line on which a call is waiting.

use serde::Serialize;

use super::{Item, Picker, Spot};
use crate::run::Moment;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Waiting {
    /// The number of a statement's line, or 0.
    #[cfg_attr(test, ts(as = "super::Table<usize>"))]
    pub lines: Picker<usize>,
    /// For the running statement: each line in view that makes a call, with its mark.
    #[cfg_attr(test, ts(as = "super::Table<Vec<(usize, Item)>>"))]
    pub marks: Picker<Vec<(usize, Item)>>,
}

impl Waiting {
    pub fn items(&self, moment: &Moment) -> Vec<Item> {
        let waiting = moment.visits.iter().rev().skip(1);
        let lines: Vec<usize> = waiting.map(|visit| self.lines.at(Spot::of_visit(visit))).collect();
        let marks = self.marks.at(Spot::running(moment)).into_iter();
        marks.filter(|(line, _)| lines.contains(line)).map(|(_, mark)| mark).collect()
    }
}
