//! One line of a plot.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::numbers::{decimal, short, short_decimal};
use crate::words::{Phrase, phrase};

/// Past this, a float no longer holds every whole number.
const LARGEST_EXACT_FLOAT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
/// An axis for anything larger could not be laid out in floats.
const LARGEST_DRAWN: f64 = 1e300;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub name: Phrase,
    pub counts: BTreeMap<u32, Count>,
    pub origin: Origin,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    Counted,
    /// The counts came with no x, and were put at 0, 1, 2 and so on.
    Listed,
    Formula,
    /// A formula with no n in it.
    Constant,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Count {
    Known(#[serde(with = "crate::numbers::text")] u128),
    /// Above zero, and not known to be a whole number.
    Decimal(f64),
    /// Why there is none.
    Gap(Phrase),
}

impl Count {
    pub fn of_float(value: f64) -> Count {
        if value.is_nan() || value.is_infinite() {
            Count::Gap(phrase!("cause.undefined"))
        } else if value > LARGEST_DRAWN {
            Count::too_large()
        } else if value < 0.0 {
            Count::Gap(phrase!("cause.negative"))
        } else if value.fract() == 0.0 && value < LARGEST_EXACT_FLOAT {
            Count::Known(value as u128)
        } else {
            Count::Decimal(value)
        }
    }

    pub fn too_large() -> Count {
        Count::Gap(phrase!("cause.too-large"))
    }

    pub fn known(&self) -> Option<u128> {
        match self {
            Count::Known(count) => Some(*count),
            Count::Decimal(_) | Count::Gap(_) => None,
        }
    }

    /// Near enough to draw.
    pub fn value(&self) -> Option<f64> {
        match self {
            Count::Known(count) => Some(*count as f64),
            Count::Decimal(value) => Some(*value),
            Count::Gap(_) => None,
        }
    }

    /// For a table.
    pub fn text(&self) -> String {
        match self {
            Count::Known(count) => count.to_string(),
            Count::Decimal(value) => decimal(*value),
            Count::Gap(_) => String::new(),
        }
    }

    /// For a picture.
    pub fn short_text(&self) -> String {
        match self {
            Count::Known(count) => short(*count),
            Count::Decimal(value) => short_decimal(*value),
            Count::Gap(_) => String::new(),
        }
    }
}

impl Series {
    pub fn new(name: Phrase, counts: impl IntoIterator<Item = (u32, Count)>) -> Series {
        Series { name, counts: counts.into_iter().collect(), origin: Origin::Counted }
    }

    pub fn is_formula(&self) -> bool {
        matches!(self.origin, Origin::Formula | Origin::Constant)
    }

    /// Its counts in order of x, in stretches of neighbours that `are_alike`.
    pub fn stretches(&self, are_alike: impl Fn(&Count, &Count) -> bool) -> Vec<Vec<(u32, &Count)>> {
        let counts: Vec<(u32, &Count)> = self.counts.iter().map(|(&x, count)| (x, count)).collect();
        counts.chunk_by(|(_, one), (_, next)| are_alike(one, next)).map(Vec::from).collect()
    }
}
