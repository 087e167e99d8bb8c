//! Lengths of time, in units that people can picture.

use crate::numbers::scientific;
use crate::words::{Phrase, phrase};

pub const MINUTE: u128 = 60;
pub const HOUR: u128 = 60 * MINUTE;
pub const DAY: u128 = 24 * HOUR;
/// With its share of the leap days.
pub const YEAR: u128 = 31_556_952;

/// From here on, years are written as a power of ten.
const TOO_LONG_TO_NAME: u128 = 1_000_000_000_000_000 * YEAR;

const UNITS: [(u128, &str); 7] = [
    (1_000_000_000_000 * YEAR, "duration.trillion-years"),
    (1_000_000_000 * YEAR, "duration.billion-years"),
    (1_000_000 * YEAR, "duration.million-years"),
    (YEAR, "duration.years"),
    (DAY, "duration.days"),
    (HOUR, "duration.hours"),
    (MINUTE, "duration.minutes"),
];

/// A length of time, rounded in the largest unit that it holds twice.
pub fn duration(seconds: u128) -> Phrase {
    if seconds >= TOO_LONG_TO_NAME {
        return phrase!("duration.years", count = scientific(seconds as f64 / YEAR as f64));
    }
    let Some((unit, key)) = UNITS.into_iter().find(|(unit, _)| seconds >= 2 * unit) else {
        return Phrase::counted("duration.seconds", seconds);
    };
    let count = (seconds + unit / 2) / unit;
    // Before a word such as "million", digits are not grouped.
    if unit > YEAR { phrase!(key, count = count.to_string()) } else { phrase!(key, count) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_legend_takes_585_billion_years() {
        let duration = |seconds| duration(seconds).to_string();
        assert_eq!(duration(u64::MAX.into()), "585 billion years");
        assert_eq!(
            [1, 63, 1_023, 1_048_575].map(duration),
            ["1 second", "63 seconds", "17 minutes", "12 days"]
        );
    }
}
