//! The layer that counts moves in binary.

use serde::Serialize;

use super::{Item, Picker, Spot};
use crate::run::Moment;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Digits {
    /// The lowest first.
    pub digits: Vec<Digit>,
    /// Whether a line has counted a move that is yet to be made.
    #[cfg_attr(test, ts(as = "super::Table<bool>"))]
    pub counts_ahead: Picker<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Digit {
    pub zero: Item,
    pub one: Item,
    /// Over the digit that has just turned to 1.
    pub turned: Item,
}

impl Digits {
    pub fn items(&self, moment: &Moment) -> Vec<Item> {
        let is_ahead = self.counts_ahead.at(Spot::running(moment));
        let count = moment.moves_made() + u128::from(is_ahead);
        let shown = |(place, digit): (usize, &Digit)| match count >> place & 1 {
            0 => digit.zero.clone(),
            _ => digit.one.clone(),
        };
        let mut items: Vec<Item> = self.digits.iter().enumerate().map(shown).collect();
        if is_ahead || moment.last_move().is_some() {
            items.push(self.digits[count.trailing_zeros() as usize].turned.clone());
        }
        items
    }
}
