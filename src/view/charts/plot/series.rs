//! One line of a plot.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::words::Phrase;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub name: Phrase,
    pub counts: BTreeMap<u32, Count>,
    /// Whether the counts came with no x, and were put at 0, 1, 2 and so on.
    pub is_x_assumed: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Count {
    Known(#[serde(with = "crate::numbers::text")] u128),
    /// Why there is none.
    Gap(Phrase),
}

impl Count {
    pub fn known(&self) -> Option<u128> {
        match self {
            Count::Known(count) => Some(*count),
            Count::Gap(_) => None,
        }
    }
}

impl Series {
    pub fn new(name: Phrase, counts: impl IntoIterator<Item = (u32, Count)>) -> Series {
        Series { name, counts: counts.into_iter().collect(), is_x_assumed: false }
    }

    /// Its counts in order of x, in stretches of neighbours that `are_alike`.
    pub fn stretches(&self, are_alike: impl Fn(&Count, &Count) -> bool) -> Vec<Vec<(u32, &Count)>> {
        let counts: Vec<(u32, &Count)> = self.counts.iter().map(|(&x, count)| (x, count)).collect();
        counts.chunk_by(|(_, one), (_, next)| are_alike(one, next)).map(Vec::from).collect()
    }
}
